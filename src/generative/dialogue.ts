import type { Agent, Line } from "./agent.js";
import { sharedWords } from "./relevance.js";
import { bullets, fill, texts } from "./texts.js";

export interface Speaker {
  readonly id: string;
  /** Whose allowance pays for the line, and who remembers the conversation unless they only pay. */
  readonly agent: Agent;
  readonly onlyPays?: boolean;
  /** Who they are and what they know. */
  readonly story: string;
  readonly brief: string;
  /** One of Satir's patterns. */
  readonly pattern: string;
}

/** Turns in each speaker's manner, until the cap, a repeat or a failure. Both remember what was said. */
export async function converse(
  speakers: readonly [Speaker, Speaker],
  where: string,
  nowS: number,
  importance: number,
): Promise<Line[]> {
  const { speak, manners, limits } = texts();
  const lines: Line[] = [];
  for (let turn = 0; turn < limits.turns; turn++) {
    const [speaker, listener] = [speakers[turn % 2], speakers[1 - (turn % 2)]];
    if (!speaker.agent.hasCallsToSpare()) break;
    const soFar = bullets(lines.map((line) => `${line.speaker === speaker.id ? "You" : "They"}: ${line.text}`));
    const said = await speaker.agent.ask({
      form: { say: "text" },
      text: (brief) =>
        fill(speak, {
          where,
          manner: manners[speaker.pattern],
          story: brief ? speaker.brief : speaker.story,
          lines: soFar,
        }),
    });
    if (
      said === undefined ||
      lines.some(({ text }) => text === said.say || sharedWords(text, said.say) >= limits.sameTurnShare)
    )
      break;
    lines.push({ timeS: nowS, speaker: speaker.id, listener: listener.id, text: said.say });
  }
  for (const [at, { agent, onlyPays }] of speakers.entries()) {
    if (onlyPays || lines.length === 0) continue;
    const other = speakers[1 - at].id;
    agent.acquaintance.set(other, (agent.acquaintance.get(other) ?? 0) + 1);
    for (const { speaker, text } of lines)
      agent.remember(
        "conversation",
        speaker === other ? `hears ${other} say "${text}"` : `says to ${other} "${text}"`,
        importance,
      );
  }
  return lines;
}
