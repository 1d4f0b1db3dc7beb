import { NONE } from "../region/columns.js";
import type { Agenda } from "./agenda.js";

export type Step = "event" | "belief" | "feeling" | "intention" | "act" | "outcome";

export interface Entry {
  readonly timeS: number;
  readonly step: Step;
  /** `{person}` and `{site}` stand for the two fields below. */
  readonly words: string;
  readonly person: number;
  readonly site: number;
}

/** What happened to the few people who are watched. Watching changes nothing in a run. */
export class Timelines {
  readonly entries: ReadonlyMap<number, Entry[]>;
  private readonly watched: Uint8Array;

  constructor(
    private readonly agenda: Agenda,
    count: number,
    people: readonly number[],
  ) {
    this.watched = new Uint8Array(count);
    for (const person of people) this.watched[person] = 1;
    this.entries = new Map(people.map((person) => [person, []]));
  }

  /** Ask this before building words, so that the unwatched cost nothing. */
  watches(person: number): boolean {
    return this.watched[person] === 1;
  }

  note(subject: number, step: Step, words: string, site = NONE, person = NONE): void {
    if (this.watches(subject)) this.entries.get(subject)?.push({ timeS: this.agenda.nowS, step, words, person, site });
  }
}
