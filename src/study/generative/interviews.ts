import { refuse } from "../../base/errors.js";
import { formatLocal } from "../../base/time.js";
import type { AgentRecord } from "../../generative/agent.js";
import { Asking } from "../../generative/asking.js";
import { interviewAgent, type Testimony } from "../../generative/interview.js";
import { RecordedModel } from "../../generative/recorded.js";
import { ModelServer, serverSettings } from "../../generative/server.js";
import { texts } from "../../generative/texts.js";
import { explainPerson } from "../explain.js";
import { type OpenRun, openRun, type RunOptions } from "../replay.js";

export interface InterviewOptions extends RunOptions {
  /** By default the study's own. */
  readonly model?: string;
}

/** A model for questions that are not part of any study, so nothing is kept. */
export const unrecordedModel = (): RecordedModel =>
  new RecordedModel(new ModelServer(serverSettings()), { get: () => undefined, add: () => undefined }, {});

/** Someone who went by rules has no memory stream, so their timeline serves as one. */
async function recordOf(path: string, { stored }: OpenRun, person: string, options: RunOptions): Promise<AgentRecord> {
  const own = stored.mind?.agents.find((agent) => agent.person === person);
  if (own !== undefined) return own;
  const { about, timeline } = await explainPerson(path, person, options);
  const importance = texts().limits.usualImportance;
  const memories = timeline.map(({ time, text }) => ({
    kind: "observation" as const,
    text: `${time.slice(-5)} ${text}`,
    importance,
    madeS: 0,
    recalledS: 0,
  }));
  return { person, persona: `You are ${person}. ${about}`, memories };
}

export async function interviewPerson(
  path: string,
  person: string,
  question: string,
  options: InterviewOptions,
): Promise<Testimony> {
  const run = await openRun(path, options);
  const { casting, durationS } = run.plan;
  const model =
    options.model ?? casting?.model ?? refuse(`The study ${path} used no language model. Name one with --model.`);
  const asking = new Asking(unrecordedModel(), { model, embeddingModel: casting?.embeddingModel });
  return interviewAgent(asking, await recordOf(path, run, person, options), question, durationS);
}

export interface SpokenLine {
  readonly time: string;
  readonly speaker: string;
  readonly listener: string;
  /** Model-written. */
  readonly text: string;
}

export async function transcriptOf(path: string, options: RunOptions): Promise<SpokenLine[]> {
  const { stored, plan } = await openRun(path, options);
  const lines = stored.mind?.lines ?? refuse(`The study ${path} used no language model, so nothing was said in words.`);
  return lines.map(({ timeS, ...line }) => ({ time: formatLocal(plan.startLocalS + timeS), ...line }));
}
