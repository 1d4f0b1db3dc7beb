import { readFile } from "node:fs/promises";
import { refuse, suggest } from "../../base/errors.js";
import { requireFile } from "../../base/files.js";
import { decodeText } from "../../base/text.js";
import type { Casting } from "../../generative/cast.js";
import type { ModelNames } from "../../generative/model.js";
import type { Budget } from "../../generative/recorded.js";
import type { Region } from "../../region/region.js";
import type { ScenarioFile } from "../../scenario/read.js";
import type { Plan } from "../plan.js";

export interface MindOptions extends Partial<ModelNames>, Budget {
  /** By default `rules`. */
  readonly mind?: "rules" | "llm";
}

const MODEL_FLAGS = {
  model: "model",
  strongerModel: "stronger-model",
  embeddingModel: "embedding-model",
  maxCalls: "max-calls",
  maxCost: "max-cost",
} as const;

export function requireBudget({ maxCalls = 0, maxCost, price, concurrency = 1 }: Budget): void {
  if (!Number.isInteger(maxCalls) || maxCalls < 0)
    refuse(`--max-calls must be a whole number, 0 or more, and is ${maxCalls}.`);
  if (!Number.isInteger(concurrency) || concurrency < 1)
    refuse(`--concurrency must be a whole number, 1 or more, and is ${concurrency}.`);
  if (price !== undefined && !(price.length === 2 && price.every((amount) => amount >= 0))) {
    refuse("--price is the price of a million tokens in and of a million out, as in 0.15,0.6.");
  }
  if (maxCost !== undefined && (price === undefined || !(maxCost >= 0)))
    refuse("--max-cost must be 0 or more, and needs --price, as in --price 0.15,0.6.");
}

async function paragraphsOf(path: string): Promise<string[]> {
  await requireFile(path, "document");
  const text = decodeText(await readFile(path));
  if (text.includes("\0")) refuse(`The document ${path} is not plain text. Save it as .txt or .md.`);
  return text
    .split(/(?:\r\n|\r|\n)\s*(?:\r\n|\n)|\r\s*\r/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** Who thinks with the model in this study; undefined with the rule mind. */
export async function castingOf(
  file: ScenarioFile,
  plan: Plan,
  { people }: Region,
  options: MindOptions,
): Promise<Casting | undefined> {
  const { mind, model, strongerModel, embeddingModel } = options;
  if (mind !== "llm") {
    const stray = Object.entries(MODEL_FLAGS).find(
      ([option]) => options[option as keyof typeof MODEL_FLAGS] !== undefined,
    );
    return stray === undefined
      ? undefined
      : refuse(`--${stray[1]} has no effect on the rule mind. Add --mind llm, or leave it out.`);
  }
  if (model === undefined) refuse("--mind llm needs --model, with the name by which the server knows it.");
  requireBudget(options);
  const { group, people: characters = {}, documents = [], without = [] } = file.scenario.generative ?? {};
  const groups = Object.keys(file.scenario.groups ?? {});
  if (group !== undefined && !groups.includes(group)) {
    file.refuseAll([
      { path: ["generative", "group"], message: `there is no group "${group}". ${suggest(group, groups)}` },
    ]);
  }
  const members = [...people.id.keys()].filter(
    (person) => group === undefined || plan.policies[0].setup.groups[group][person] === 1,
  );
  const ids = new Set(members.map((person) => people.id[person]));
  file.refuseAll([
    ...(members.length === 0 ? [{ path: ["generative", "group"], message: "nobody is in this group." }] : []),
    ...Object.keys(characters).flatMap((id) =>
      ids.has(id)
        ? []
        : [{ path: ["generative", "people", id], message: "nobody who thinks with the model has this id." }],
    ),
  ]);
  const paragraphs = await Promise.all(documents.map((written) => paragraphsOf(file.locate(written))));
  return { model, strongerModel, embeddingModel, members, characters, documents: paragraphs.flat(), without };
}
