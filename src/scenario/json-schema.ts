import * as JSONSchema from "effect/JSONSchema";
import { Scenario } from "./schema.js";

/** The content of `scenarios/scenario.schema.json`, from which editors complete a scenario. */
export function jsonSchemaText(): string {
  const schema = JSONSchema.fromAST(Scenario.ast, { definitions: {}, topLevelReferenceStrategy: "skip" });
  return `${JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", ...schema }, null, 1)}\n`;
}
