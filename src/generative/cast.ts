import { formatLocal } from "../base/time.js";
import { PATTERNS, Pattern } from "../mind/conduct.js";
import { NONE } from "../region/columns.js";
import type { Entry } from "../world/timelines.js";
import type { World } from "../world/world.js";
import { Agent, type AgentRecord, type Line } from "./agent.js";
import type { Asking } from "./asking.js";
import { converse, type Speaker } from "./dialogue.js";
import type { ModelNames } from "./model.js";
import type { Character, GenerativeScript } from "./script.js";
import { bullets, fill, texts } from "./texts.js";
import { personaOf } from "./words.js";

/** Who thinks in words, and with what. It is part of a study's plan. */
export interface Casting extends ModelNames {
  readonly members: readonly number[];
  /** By id. */
  readonly characters: Readonly<Record<string, Character>>;
  /** Paragraphs that everyone knows. */
  readonly documents: readonly string[];
  readonly without: NonNullable<GenerativeScript["without"]>;
}

/** The names behind the engine's numbers. */
export interface Names {
  idOf(person: number): string;
  wordsOf(person: number, entry: Entry): string;
}

const RATINGS = Array.from({ length: 10 }, (_, at) => String(at + 1));
const TALKS: [RegExp, string][] = [
  [/^calls \{person\}$/, "on the phone"],
  [/^goes to tell \{person\}$/, "face to face"],
  [/^is told that (a rescue|others)/, "on the emergency line"],
];

/** The generative people of one run. Their timelines, which the engine keeps in words, become their memories. */
export class Cast {
  readonly lines: Line[] = [];
  private readonly agents = new Map<number, Agent>();
  private readonly entriesRead = new Map<number, number>();
  private readonly ratings = new Map<string, Promise<number>>();

  constructor(
    private readonly world: World,
    private readonly casting: Casting,
    private readonly names: Names,
    private readonly asking: Asking,
    replicate: number,
  ) {
    const { limits, advice } = texts();
    for (const person of casting.members) {
      const id = names.idOf(person);
      const {
        identity,
        memories = [],
        goals = [],
      } = Object.hasOwn(casting.characters, id) ? casting.characters[id] : {};
      world.perception.awaken(person);
      const agent = new Agent(id, personaOf(world, person, id, identity), goals, asking, `${replicate} ${id}`, world);
      for (const text of world.has("local-knowledge") ? [...advice, ...casting.documents] : [])
        agent.remember("knowledge", text, limits.usualImportance);
      for (const text of memories) agent.remember("given", text, RATINGS.length);
      this.agents.set(person, agent);
      if (goals.length > 0) world.decisions.stir(person);
    }
  }

  agentOf(person: number): Agent | undefined {
    return this.agents.get(person);
  }

  records(): AgentRecord[] {
    return [...this.agents.values()].map(({ id, persona, memories }) => ({ person: id, persona, memories }));
  }

  usedWords(): boolean {
    return [...this.agents.values()].some(({ relevance }) => relevance.usedWords);
  }

  /** Like events share one rating, whoever meets them. */
  private importanceOf(words: string): Promise<number> {
    const event = words
      .replace("{person}", "a contact")
      .replace("{site}", "a place")
      .replace(/\d+\.\d+ m of /, "");
    const { rate, limits } = texts();
    const rating =
      this.ratings.get(event) ??
      this.asking
        .ask({ asker: "anyone", form: { importance: RATINGS }, text: () => fill(rate, { event }) })
        .then((answer) => Number(answer?.importance ?? limits.usualImportance));
    this.ratings.set(event, rating);
    return rating;
  }

  /** Takes in what has happened to someone since they last did. Returns those entries. */
  async perceive(person: number): Promise<Entry[]> {
    const all = this.world.timelines.entries.get(person) ?? [];
    const fresh = all
      .slice(this.entriesRead.get(person) ?? 0)
      .filter(({ step }) => step !== "belief" && step !== "feeling");
    this.entriesRead.set(person, all.length);
    const importance = await Promise.all(fresh.map(({ words }) => this.importanceOf(words)));
    for (const [at, entry] of fresh.entries()) {
      const clock = formatLocal(this.world.setup.startLocalS + entry.timeS).slice(-5);
      this.agentOf(person)?.remember("observation", `${clock} ${this.names.wordsOf(person, entry)}`, importance[at]);
    }
    return fresh;
  }

  /** Puts into words the conversations among these entries. The engine has already passed on what each believes. */
  async talk(person: number, entries: readonly Entry[]): Promise<void> {
    const agent = this.agentOf(person);
    if (agent === undefined || this.casting.without.includes("conversation")) return;
    for (const entry of entries) {
      const where = TALKS.find(([pattern]) => pattern.test(entry.words))?.[1];
      const other = this.agentOf(entry.person);
      if (where === undefined || (entry.person !== NONE && other === undefined) || !agent.hasCallsToSpare()) continue;
      const { operator } = texts();
      const partner: Speaker =
        other === undefined
          ? {
              id: "operator",
              agent,
              onlyPays: true,
              story: operator,
              brief: operator,
              pattern: PATTERNS[Pattern.leveller],
            }
          : await this.speaker(entry.person, other, agent.id);
      const speakers = [await this.speaker(person, agent, partner.id), partner] as const;
      this.lines.push(
        ...(await converse(speakers, where, entry.timeS, await this.importanceOf(`has a conversation ${where}`))),
      );
    }
  }

  private async speaker(person: number, agent: Agent, listener: string): Promise<Speaker> {
    const { perception, nowS } = this.world;
    const recalled = await agent.recall(`what to tell ${listener}`);
    const times = agent.acquaintance.get(listener) ?? 0;
    const brief = `${agent.persona} You are speaking to ${listener}${times > 0 ? ", not for the first time today" : ""}.`;
    const story = `${brief}\nOn your mind:\n${bullets([...agent.goals, ...recalled.map(({ text }) => text)])}`;
    return { id: agent.id, agent, story, brief, pattern: PATTERNS[perception.lives.pattern(person, nowS)] };
  }
}
