import { NONE } from "../region/columns.js";

export type Handler = (subject: number, detail: number) => void;

/** An entry is four numbers: the next entry in its second, its handler, and the two arguments. */
const WIDTH = 4;

/** What is due in each second of a run. Within a second, first come is first served. */
export class Agenda {
  nowS = 0;
  private readonly handlers: Handler[] = [];
  private readonly first: Int32Array;
  private readonly last: Int32Array;
  private entries = new Int32Array(1024 * WIDTH);
  private used = 0;
  private free = NONE;
  private readonly tasks = new Map<number, () => void>();
  private taskCount = 0;
  private readonly taskDue = this.handler((task) => {
    const work = this.tasks.get(task);
    this.tasks.delete(task);
    work?.();
  });

  constructor(private readonly durationS: number) {
    this.first = new Int32Array(durationS + 1).fill(NONE);
    this.last = new Int32Array(durationS + 1);
  }

  /** Registers a handler, and returns the number by which entries name it. */
  handler(handle: Handler): number {
    return this.handlers.push(handle) - 1;
  }

  /** Returns the whole second for which the entry was made. What falls after the end of the run is dropped. */
  add(handler: number, timeS: number, subject: number, detail = 0): number {
    if (timeS > this.durationS) return NONE;
    const dueS = Math.max(this.nowS, Math.ceil(timeS));
    const entry = this.takeEntry();
    const { entries } = this;
    entries[entry] = NONE;
    entries[entry + 1] = handler;
    entries[entry + 2] = subject;
    entries[entry + 3] = detail;
    if (this.first[dueS] === NONE) this.first[dueS] = entry;
    else entries[this.last[dueS]] = entry;
    this.last[dueS] = entry;
    return dueS;
  }

  /** For things that happen seldom: it costs a closure. */
  after(delayS: number, work: () => void): void {
    if (this.add(this.taskDue, this.nowS + delayS, this.taskCount) !== NONE) this.tasks.set(this.taskCount++, work);
  }

  /** Handles all that is due now, and all that this makes due now. */
  runDue(): void {
    const { first, nowS } = this;
    for (let entry = first[nowS]; entry !== NONE; entry = first[nowS]) {
      const { entries } = this;
      first[nowS] = entries[entry];
      entries[entry] = this.free;
      this.free = entry;
      this.handlers[entries[entry + 1]](entries[entry + 2], entries[entry + 3]);
    }
  }

  private takeEntry(): number {
    const entry = this.free;
    if (entry !== NONE) {
      this.free = this.entries[entry];
      return entry;
    }
    if (this.used === this.entries.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.used += WIDTH;
    return this.used - WIDTH;
  }
}

/** One pending time for each subject: setting a new time cancels the old. */
export class Timers {
  private readonly dueS: Int32Array;
  private readonly ring: number;

  constructor(
    private readonly agenda: Agenda,
    count: number,
    handle: (subject: number) => void,
  ) {
    this.dueS = new Int32Array(count).fill(NONE);
    this.ring = agenda.handler((subject) => {
      if (this.dueS[subject] !== agenda.nowS) return;
      this.dueS[subject] = NONE;
      handle(subject);
    });
  }

  set(subject: number, timeS: number): void {
    if (this.dueS[subject] !== Math.ceil(timeS)) this.dueS[subject] = this.agenda.add(this.ring, timeS, subject);
  }

  /** Sets the time unless a sooner one is pending. */
  bringForward(subject: number, timeS: number): void {
    if (this.dueS[subject] === NONE || timeS < this.dueS[subject]) this.set(subject, timeS);
  }

  cancel(subject: number): void {
    this.dueS[subject] = NONE;
  }
}
