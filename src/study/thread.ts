/** The entry of a worker thread. */
import { workerData } from "piscina";
import { type Job, type RunResult, simulate, type Workload } from "./simulate.js";

export default async function runJob(job: Job): Promise<RunResult> {
  const { totals, timelines } = await simulate(workerData as Workload, job);
  return { totals, timelines };
}
