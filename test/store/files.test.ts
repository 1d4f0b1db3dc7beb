import { scratch } from "../support/command.js";
import { storeContract } from "./contract.js";

storeContract("files", scratch());
