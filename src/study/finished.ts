import { StudyFolder } from "../store/study-folder.js";
import type { Plan } from "./plan.js";
import { type Summary, summarise } from "./summary.js";
import type { StoredRun } from "./totals.js";

export type Folder = StudyFolder<Plan, StoredRun>;

/** All that a report is made from. */
export interface FinishedStudy {
  readonly folder: Folder;
  readonly plan: Plan;
  /** A list for each of the plan's policies, in replicate order. */
  readonly runs: readonly (readonly StoredRun[])[];
  readonly summary: Summary;
}

export async function openStudy(path: string): Promise<FinishedStudy> {
  const folder: Folder = await StudyFolder.open(path);
  const plan = await folder.readPlan();
  const runs = plan.policies.map((): StoredRun[] => []);
  for (const [policy, list] of runs.entries()) {
    for (let replicate = 1; replicate <= folder.index.replicates; replicate++)
      list.push(await folder.readRun(policy, replicate));
  }
  return { folder, plan, runs, summary: summarise(plan, runs) };
}
