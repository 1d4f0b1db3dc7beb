import type { Heap } from "../../base/heap.js";
import { Mode, type Network } from "../stage/stage.js";

export const NO_WAY = -1;
export const ARRIVED = -2;

/** From every junction, the first link of the quickest way to the nearest of some roots; or ARRIVED, or NO_WAY. */
export class Tree {
  readonly nextLink: Int32Array;

  constructor(junctionCount: number) {
    this.nextLink = new Int32Array(junctionCount);
  }
}

export interface Search {
  /** Working space. */
  readonly cost: Float64Array;
  readonly heap: Heap;
  /** 1 on the roads to avoid. */
  readonly closed?: Uint8Array;
  readonly jams?: { queueS(link: number): number };
}

/** Dijkstra's search, backwards from all the roots at once. Drivers count time, and walkers distance. */
export function growTree(
  { nextLink }: Tree,
  network: Network,
  mode: number,
  roots: Iterable<number>,
  search: Search,
): void {
  const { cost, heap, closed, jams } = search;
  const { offsets, rows } = network.outgoing;
  const { start, lengthM, speedMps } = network;
  const allowed = network.allows[mode];
  cost.fill(Infinity);
  nextLink.fill(NO_WAY);
  for (const root of roots) {
    cost[root] = 0;
    nextLink[root] = ARRIVED;
    heap.push(0, root);
  }
  while (heap.size > 0) {
    const reached = heap.leastKey();
    const junction = heap.pop();
    if (reached > cost[junction]) continue;
    for (let at = offsets[junction]; at < offsets[junction + 1]; at++) {
      const link = rows[at] ^ 1;
      const road = link >> 1;
      const from = start[link];
      if (reached >= cost[from] || allowed[link] === 0 || closed?.[road] === 1) continue;
      const step =
        mode === Mode.car ? Math.max(lengthM[road] / speedMps[road], jams?.queueS(link) ?? 0) : lengthM[road];
      if (reached + step >= cost[from]) continue;
      cost[from] = reached + step;
      nextLink[from] = link;
      heap.push(reached + step, from);
    }
  }
}
