import type { AgentRecord } from "./agent.js";
import type { Asking } from "./asking.js";
import { bestMemories } from "./memory-stream.js";
import { citations } from "./reflection.js";
import { Relevance } from "./relevance.js";
import { fill, numbered, texts } from "./texts.js";

export interface Testimony {
  readonly person: string;
  /** Model-written; null when the model gave no valid answer. */
  readonly answer: string | null;
  /** The memory that the answer cites. */
  readonly evidence: string | null;
}

/** Asks someone a question at the end of a run. Nothing of theirs changes, not even what is recent. */
export async function interviewAgent(
  asking: Asking,
  { person, persona, memories }: AgentRecord,
  question: string,
  nowS: number,
): Promise<Testimony> {
  const { interview, limits } = texts();
  const relevance = await new Relevance(asking, () => true).of(
    question,
    memories.map(({ text }) => text),
  );
  const recalled = bestMemories(memories, relevance, nowS, limits.retrieved);
  const story = `${persona}\nYou remember:\n${numbered(recalled.map(({ text }) => text))}`;
  const said = await asking.ask({
    asker: `interview ${person}`,
    form: { evidence: citations(recalled), answer: "text" },
    text: () => fill(interview, { question, story }),
  });
  return {
    person,
    answer: said?.answer ?? null,
    evidence: said === undefined ? null : recalled[Number(said.evidence) - 1].text,
  };
}
