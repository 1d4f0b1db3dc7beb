import { availableParallelism } from "node:os";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Piscina } from "piscina";
import { attempt, type Failure } from "../base/attempt.js";
import { shippedPath } from "../base/knowledge.js";
import type { Job, RunResult, Workload } from "./simulate.js";

/** Carries out runs, in any order and anywhere, and hands each result to `keep` exactly once. */
export type RunAll = (
  workload: Workload,
  jobs: readonly Job[],
  keep: (job: Job, result: RunResult) => Effect.Effect<void, Failure>,
) => Effect.Effect<void, Failure>;

export class Runner extends Context.Tag("townsfolk/Runner")<Runner, { readonly runAll: RunAll }>() {}

/** A run makes many small lists that die at once; with more room for them, it collects less often. */
const YOUNG_HEAP_MB = 96;

/** A copy whose arrays lie in shared memory, so that threads read one region and not one each. */
function shared<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  let copy: unknown;
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(new SharedArrayBuffer(value.byteLength));
    bytes.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    copy = new (value.constructor as new (buffer: SharedArrayBuffer) => unknown)(bytes.buffer);
  } else if (Array.isArray(value)) copy = value.map((item) => shared(item, copies));
  else copy = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shared(inner, copies)]));
  copies.set(value, copy);
  return copy as Value;
}

/** Runs on worker threads: by default one for each core. */
export function threadRunner(workers = availableParallelism()): Layer.Layer<Runner> {
  return Layer.succeed(Runner, {
    runAll: (workload, jobs, keep) => {
      const threads = Math.min(workers, jobs.length);
      if (threads === 0) return Effect.void;
      const filename = shippedPath("dist", "src", "study", "thread.js");
      return Effect.acquireUseRelease(
        attempt(
          () =>
            new Piscina<Job, RunResult>({
              filename,
              minThreads: threads,
              maxThreads: threads,
              workerData: shared(workload),
              resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
            }),
        ),
        (pool) =>
          // One job more than threads, so that none stands idle while a result is written.
          Effect.forEach(
            jobs,
            (job) =>
              Effect.flatMap(
                attempt(() => pool.run(job)),
                (result) => keep(job, result),
              ),
            {
              concurrency: threads + 1,
              discard: true,
            },
          ),
        (pool) => Effect.promise(() => pool.destroy()),
      );
    },
  });
}
