import * as Schema from "effect/Schema";
import { Text } from "../base/fields.js";

const Sentences = Schema.optional(Schema.Array(Text));

const Character = Schema.Struct({ identity: Schema.optional(Text), memories: Sentences, goals: Sentences });
export type Character = typeof Character.Type;

/** A scenario's `generative`, which is read only with `--mind llm`. */
export const GenerativeScript = Schema.Struct({
  group: Schema.optional(Text).annotations({
    description: "One of `groups`; everyone else uses rules. By default everyone.",
  }),
  people: Schema.optional(Schema.Record({ key: Schema.String, value: Character })),
  documents: Schema.optional(Schema.Array(Text)).annotations({
    description: "Text files, whose paragraphs everyone knows.",
  }),
  without: Schema.optional(Schema.Array(Schema.Literal("reflection", "conversation"))),
});
export type GenerativeScript = typeof GenerativeScript.Type;
