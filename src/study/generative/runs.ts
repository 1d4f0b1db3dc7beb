/** Runs with a language model. They stay in this thread, which alone holds the client, the log and the budget. */
import * as Effect from "effect/Effect";
import { attempt } from "../../base/attempt.js";
import { Asking } from "../../generative/asking.js";
import { Cast, type Casting } from "../../generative/cast.js";
import { examine } from "../../generative/exam.js";
import { GenerativeMind } from "../../generative/generative-mind.js";
import type { LanguageModel } from "../../generative/model.js";
import { type Budget, costOf, RecordedModel, type Spending } from "../../generative/recorded.js";
import { ModelServer, serverSettings } from "../../generative/server.js";
import { StandIn } from "../../generative/stand-in.js";
import { AnswerLog } from "../../store/answer-log.js";
import type { Setting } from "../../world/stage/set-stage.js";
import type { Entry } from "../../world/timelines.js";
import type { Plan } from "../plan.js";
import type { RunAll } from "../runner.js";
import { type Job, type Minding, simulate, workloadOf } from "../simulate.js";
import { timelineText } from "../timeline-text.js";

export const recordedModel = (folder: string, budget: Budget): RecordedModel =>
  new RecordedModel(new ModelServer(serverSettings()), new AnswerLog(folder), budget);

export function generativeMinding(casting: Casting, setting: Setting, model: LanguageModel): Minding {
  const names = {
    idOf: (person: number): string => setting.region.people.id[person],
    wordsOf: (person: number, entry: Entry): string => timelineText(setting, person, [entry])[0].text,
  };
  return {
    watched: casting.members,
    begin: (world, rules, { replicate }: Job) => {
      const asking = new Asking(model, casting);
      const cast = new Cast(world, casting, names, asking, replicate);
      const mind = new GenerativeMind(world, cast, casting, rules);
      const finish = async () => {
        await Promise.all(casting.members.map((person) => cast.perceive(person)));
        const { choices, fallbacks } = mind;
        const exam = await examine(model, casting);
        return {
          counts: { ...asking.counts, choices, fallbacks },
          usedWords: cast.usedWords(),
          exam,
          agents: cast.records(),
          lines: cast.lines,
        };
      };
      return { mind, finish };
    },
  };
}

/** One run after another; the calls within each go side by side. The exam comes first, and each run then finds it recorded. */
export function generativeRunner(casting: Casting, setting: Setting, model: RecordedModel): RunAll {
  const minding = generativeMinding(casting, setting, model);
  return (workload, jobs, keep) =>
    attempt(async () => jobs.length > 0 && (await examine(model, casting))).pipe(
      Effect.andThen(
        Effect.forEach(
          jobs,
          (job) =>
            Effect.flatMap(
              attempt(() => simulate(workload, job, minding)),
              (result) => keep(job, result),
            ),
          { discard: true },
        ),
      ),
      Effect.ensuring(Effect.promise(() => model.settle())),
    );
}

export interface CostEstimate extends Spending {
  /** Null without a price. */
  readonly cost: number | null;
}

/** Counts one replicate of every policy with random answers, and multiplies what differs between replicates. */
export async function estimateSpending(
  plan: Plan,
  casting: Casting,
  setting: Setting,
  replicates: number,
  { price }: Budget,
): Promise<CostEstimate> {
  const answers = new Map<string, unknown>();
  const model = new RecordedModel(
    new StandIn(),
    { get: (key) => answers.get(key), add: (key, answer) => answers.set(key, answer) },
    {},
  );
  await examine(model, casting);
  const exam = { ...model.paid };
  const minding = generativeMinding(casting, setting, model);
  for (const policy of plan.policies.keys())
    await simulate(workloadOf(plan, setting.stage), { policy, replicate: 1 }, minding);
  const total = (field: keyof Spending): number => exam[field] + replicates * (model.paid[field] - exam[field]);
  const spending = { calls: total("calls"), inputTokens: total("inputTokens"), outputTokens: total("outputTokens") };
  return { ...spending, cost: price === undefined ? null : costOf(spending, price) };
}
