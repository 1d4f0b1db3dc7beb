import { Heap } from "../../base/heap.js";
import { Mode, type Network } from "../stage/stage.js";

/** The speed of most driving: the mean over the road space, so that wide fast roads count for more. */
function usualSpeedMps(network: Network): number {
  let [space, total] = [0, 0];
  for (let road = 0; road < network.lengthM.length; road++) {
    const weight = network.allows[Mode.car][2 * road] * network.lengthM[road] * network.capacityPerH[road];
    if (weight > 0) [space, total] = [space + weight, total + weight * network.speedMps[road]];
  }
  return total / space || 1;
}

/**
 * Routes between two junctions, by A*. Its guess of what is left assumes the usual speed and not the highest, so a
 * route is good and not always the best, for a small part of the search.
 */
export class RouteFinder {
  private readonly cost: Float64Array;
  private readonly cameBy: Int32Array;
  /** The search that last reached each junction, and that last settled it. */
  private readonly reachedIn: Int32Array;
  private readonly settledIn: Int32Array;
  private readonly heap = new Heap();
  private readonly driveSPerM: number;
  private search = 0;

  /** Nobody finds a way round closures that is longer than `factor` times the straight line, plus `extraM`. */
  constructor(
    private readonly network: Network,
    private readonly detours: { readonly factor: number; readonly extraM: number },
  ) {
    this.cost = new Float64Array(network.junctionCount);
    this.cameBy = new Int32Array(network.junctionCount);
    this.reachedIn = new Int32Array(network.junctionCount);
    this.settledIn = new Int32Array(network.junctionCount);
    this.driveSPerM = 1 / usualSpeedMps(network);
  }

  /** Fills `route` with the links to take, last first, and says whether there is a way. */
  find(from: number, to: number, mode: number, closed: Uint8Array | undefined, route: number[]): boolean {
    const { cost, cameBy, reachedIn, settledIn, heap } = this;
    const { x, y, start, lengthM, speedMps, outgoing, allows } = this.network;
    const allowed = allows[mode];
    const guessPerM = mode === Mode.car ? this.driveSPerM : 1;
    const search = ++this.search;
    route.length = 0;
    heap.size = 0;
    heap.push(0, from);
    cost[from] = 0;
    reachedIn[from] = search;
    const mostM = this.detours.factor * Math.hypot(x[from] - x[to], y[from] - y[to]) + this.detours.extraM;
    const mostCost = closed === undefined ? Infinity : guessPerM * mostM;
    while (heap.size > 0 && settledIn[to] !== search && heap.leastKey() <= mostCost) {
      const junction = heap.pop();
      if (settledIn[junction] === search) continue;
      settledIn[junction] = search;
      for (let at = outgoing.offsets[junction]; at < outgoing.offsets[junction + 1]; at++) {
        const link = outgoing.rows[at];
        const next = start[link ^ 1];
        if (allowed[link] === 0 || settledIn[next] === search || closed?.[link >> 1] === 1) continue;
        const reached =
          cost[junction] + (mode === Mode.car ? lengthM[link >> 1] / speedMps[link >> 1] : lengthM[link >> 1]);
        if (reachedIn[next] === search && reached >= cost[next]) continue;
        reachedIn[next] = search;
        cost[next] = reached;
        cameBy[next] = link;
        const eastM = x[next] - x[to];
        const northM = y[next] - y[to];
        heap.push(reached + guessPerM * Math.sqrt(eastM * eastM + northM * northM), next);
      }
    }
    if (settledIn[to] !== search) return false;
    for (let junction = to; junction !== from; junction = start[cameBy[junction]]) route.push(cameBy[junction]);
    return true;
  }
}
