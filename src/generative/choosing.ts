import { hashText, openStream, uniform } from "../base/random.js";
import { BELIEFS } from "../mind/beliefs.js";
import { EMOTIONS } from "../mind/feelings.js";
import type { Question } from "./asking.js";
import { bullets, fill, texts } from "./texts.js";

export const WAIT = "wait";

/** In an order that depends on the key alone, since models favour positions. */
export function shuffled(options: readonly string[], key: string): string[] {
  const stream = openStream(0, 0, key);
  return options.toSorted((a, b) => uniform(stream, hashText(a)) - uniform(stream, hashText(b)));
}

export interface Dilemma {
  /** In the order in which they are offered. */
  readonly options: readonly string[];
  readonly unfinished: readonly string[];
  readonly persona: string;
  readonly memories: readonly string[];
  readonly surroundings: string;
}

/** The action prompt. Its shorter form drops the memories, and never the unfinished business. */
export function choiceQuestion({
  options,
  unfinished,
  persona,
  memories,
  surroundings,
}: Dilemma): Pick<Question, "form" | "text"> {
  const { decide, options: meanings } = texts();
  const common = {
    emotions: EMOTIONS.join(", "),
    beliefs: BELIEFS.join(", "),
    options: bullets(options.map((option) => `${option}: ${meanings[option]}`)),
    unfinished: bullets(unfinished),
  };
  const recalled = memories.length === 0 ? [] : [`You remember:\n${bullets(memories)}`];
  return {
    // The sentence comes last, so that an answer cut short still has its choices.
    form: { act: options, emotion: EMOTIONS, belief: BELIEFS, thought: "text" },
    text: (brief) =>
      fill(decide, {
        ...common,
        story: [persona, ...(brief ? [] : recalled), `${surroundings} What do you do?`].join("\n"),
      }),
  };
}
