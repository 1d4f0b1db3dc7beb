import { writeFileSync } from "node:fs";
import { jsonSchemaText } from "../dist/src/scenario/json-schema.js";

writeFileSync(new URL("../scenarios/scenario.schema.json", import.meta.url), jsonSchemaText());
