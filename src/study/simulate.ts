import { RuleMind } from "../mind/rule-mind.js";
import { runWorld } from "../world/run.js";
import type { Setup } from "../world/setup.js";
import type { Stage } from "../world/stage/stage.js";
import type { Entry } from "../world/timelines.js";
import { World } from "../world/world.js";
import type { Plan } from "./plan.js";
import { Recorder } from "./recorder.js";
import { type Tallying, tally } from "./tally.js";
import type { RunTotals } from "./totals.js";

/** All that the runs of a study need, as plain data. */
export interface Workload extends Tallying {
  readonly stage: Stage;
  readonly seed: number;
  readonly setups: readonly Setup[];
  readonly watched: readonly number[];
  readonly keepsDealings?: boolean;
}

/** `policy` is a place in the plan's list. Replicates count from 1. */
export interface Job {
  readonly policy: number;
  readonly replicate: number;
}

export interface RunResult {
  readonly totals: RunTotals;
  readonly timelines: ReadonlyMap<number, readonly Entry[]>;
}

export function workloadOf({ seed, policies, breakdowns, money, watched, map }: Plan, stage: Stage): Workload {
  return {
    stage,
    seed,
    setups: policies.map(({ setup }) => setup),
    breakdowns,
    money,
    watched,
    homeGrid: map.homeGrid,
  };
}

export async function simulate(
  workload: Workload,
  { policy, replicate }: Job,
): Promise<RunResult & { readonly world: World }> {
  const { stage, setups, seed, watched, keepsDealings } = workload;
  const world = new World(stage, setups[policy], { seed, replicate, watched, keepsDealings });
  const recorder = new Recorder(world);
  await runWorld(world, new RuleMind(world.parameters), (nowS) => recorder.observe(nowS));
  return { world, totals: tally(world, workload, recorder), timelines: world.timelines.entries };
}
