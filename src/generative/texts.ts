import * as Schema from "effect/Schema";
import { knowledgeFile } from "../base/knowledge.js";

const Named = Schema.Record({ key: Schema.String, value: Schema.String });

export const texts = knowledgeFile(
  "prompts.yaml",
  Schema.Struct({
    decide: Schema.String,
    rate: Schema.String,
    question: Schema.String,
    insight: Schema.String,
    speak: Schema.String,
    interview: Schema.String,
    options: Named,
    manners: Named,
    operator: Schema.String,
    advice: Schema.Array(Schema.String),
    limits: Schema.Struct({
      source: Schema.String,
      callsPerDay: Schema.Number,
      reservedForChoices: Schema.Number,
      recencyPerHour: Schema.Number,
      retrieved: Schema.Number,
      reflectAbove: Schema.Number,
      reflectOn: Schema.Number,
      turns: Schema.Number,
      sameTurnShare: Schema.Number,
      thinkAgainMinutes: Schema.Number,
      usualImportance: Schema.Number,
      sentenceLength: Schema.Number,
      answerTokens: Schema.Number,
    }),
  }),
);

/** Fills a template in one pass, so that braces in what is filled in stay text. */
export function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n") || "- nothing";
export const numbered = (lines: readonly string[]): string => lines.map((line, at) => `${at + 1}. ${line}`).join("\n");
