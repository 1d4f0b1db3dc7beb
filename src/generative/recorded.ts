import pLimit from "p-limit";
import { SystemError } from "../base/attempt.js";
import { hashContent } from "../base/files.js";
import type { LanguageModel, Prompt, Reply } from "./model.js";

/** Answers by key. `add` must have made an answer safe by the time it returns. */
export interface Answers {
  get(key: string): unknown;
  add(key: string, answer: unknown): void;
}

export interface Budget {
  /** Requests to the server, embeddings included. */
  readonly maxCalls?: number;
  /** In the money of `price`, which is for a million tokens in and a million out. */
  readonly maxCost?: number;
  readonly price?: readonly [number, number];
  /** Requests at once. */
  readonly concurrency?: number;
}

export interface Spending {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

const USUAL_CONCURRENCY = 4;

export const costOf = ({ inputTokens, outputTokens }: Spending, price: readonly [number, number]): number =>
  (inputTokens * price[0] + outputTokens * price[1]) / 1e6;

/** A model whose every answer is recorded and never paid for twice, within a budget. */
export class RecordedModel implements LanguageModel {
  readonly paid: Spending = { calls: 0, inputTokens: 0, outputTokens: 0 };
  private readonly pending = new Map<string, Promise<unknown>>();
  private readonly limit: ReturnType<typeof pLimit>;
  private failure: unknown;

  constructor(
    private readonly server: LanguageModel,
    private readonly answers: Answers,
    private readonly budget: Budget,
  ) {
    this.limit = pLimit(budget.concurrency ?? USUAL_CONCURRENCY);
  }

  complete(prompt: Prompt): Promise<Reply> {
    return this.once([prompt.model, prompt.text, prompt.form, prompt.asker], async () => {
      const reply = await this.server.complete(prompt);
      this.paid.inputTokens += reply.inputTokens;
      this.paid.outputTokens += reply.outputTokens;
      return reply;
    });
  }

  embed(model: string, texts: readonly string[]): Promise<number[][] | null> {
    const shorten = (vector: number[]): number[] => vector.map((value) => Number(value.toPrecision(3)) + 0);
    return this.once([model, texts], async () => (await this.server.embed(model, texts))?.map(shorten) ?? null);
  }

  /** Waits for what has been sent, so that it is recorded before the study stops. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.pending.values());
  }

  private once<Answer>(request: unknown, send: () => Promise<Answer>): Promise<Answer> {
    const key = hashContent(JSON.stringify(request));
    const recorded = this.answers.get(key);
    if (recorded !== undefined) return Promise.resolve(recorded as Answer);
    const answer =
      this.pending.get(key) ??
      this.limit(async () => {
        try {
          this.spend();
          const fresh = await send();
          this.answers.add(key, fresh);
          this.pending.delete(key);
          return fresh;
        } catch (error) {
          this.failure ??= error;
          throw this.failure;
        }
      });
    this.pending.set(key, answer);
    return answer as Promise<Answer>;
  }

  private spend(): void {
    const { maxCalls = Infinity, maxCost = Infinity, price = [0, 0] } = this.budget;
    if (this.failure !== undefined) throw this.failure;
    const spent =
      this.paid.calls >= maxCalls
        ? `${maxCalls} calls`
        : costOf(this.paid, price) >= maxCost
          ? `a cost of ${maxCost}`
          : undefined;
    if (spent !== undefined) {
      throw new SystemError({
        message: `Stopped at the budget of ${spent}. Every answer is recorded, so the same command goes on from here.`,
      });
    }
    this.paid.calls++;
  }
}
