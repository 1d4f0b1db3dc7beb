import { SystemError } from "../../base/attempt.js";
import { refuse } from "../../base/errors.js";
import { isRunning, readRecord, recordPath } from "./server-record.js";

/** A server, and how to sign in to it. */
export interface Address {
  readonly uri: string;
  readonly username: string;
  readonly password: string;
  /** Where the password came from, for messages. */
  readonly passwordSource: string;
  readonly database?: string;
}

export const DEFAULT_USER = "neo4j";
const URI = /^(bolt|neo4j)(\+s|\+ssc)?:\/\/[^\s/]+\/?(\?\S*)?$/;

/** The server that `NEO4J_URI` names, else the workspace's own. No address is ever guessed. */
export async function findAddress(home?: string): Promise<Address> {
  const { NEO4J_URI: uri, NEO4J_USERNAME, NEO4J_PASSWORD: password, NEO4J_DATABASE } = process.env;
  const given = {
    username: NEO4J_USERNAME || DEFAULT_USER,
    passwordSource: "NEO4J_PASSWORD",
    database: NEO4J_DATABASE || undefined,
  };
  if (uri) {
    // Neither message repeats the value, which may hold a password.
    if (uri.includes("@"))
      refuse("NEO4J_URI holds a user or password. Move them to NEO4J_USERNAME and NEO4J_PASSWORD.");
    if (!URI.test(uri)) refuse("NEO4J_URI is not a Bolt address. Give one such as bolt://localhost:7687.");
    return { ...given, uri, password: password ?? "" };
  }
  const record = await readRecord(home);
  if (record === undefined || !(await isRunning(record))) {
    throw new SystemError({
      message:
        "No Neo4j server is running for this workspace. Start one with `townsfolk neo4j start`, or name one in NEO4J_URI.",
    });
  }
  if (password) return { ...given, uri: record.uri, password };
  return { ...given, uri: record.uri, password: record.password, passwordSource: recordPath(home) };
}
