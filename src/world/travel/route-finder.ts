import { Heap } from "../../base/heap.js";
import { MODES, Mode, type Network } from "../stage/stage.js";
import type { Progress } from "./progress.js";
import { Direction, type Ways, waysOf } from "./ways.js";

/** A junction's row. Its mark is the number of the last search to reach it, made negative once that has settled it. */
const MARK = 0;
const COST = 1;
const CAME_BY = 2;
const X = 3;
const Y = 4;
const WIDTH = 5;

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
  /** How many junctions the last search settled. */
  combed = 0;
  private readonly ways: readonly Ways[];
  private readonly rows: Float64Array;
  private readonly heap = new Heap();
  private readonly driveSPerM: number;
  private search = 0;

  /** Nobody finds a way round closures that is longer than `factor` times the straight line, plus `extraM`. */
  constructor(
    private readonly network: Network,
    private readonly progress: Progress,
    private readonly detours: { readonly factor: number; readonly extraM: number },
  ) {
    this.ways = MODES.map((_, mode) => waysOf(network, mode, Direction.leaving));
    this.rows = new Float64Array(WIDTH * network.junctionCount);
    for (let junction = 0; junction < network.junctionCount; junction++) {
      this.rows[WIDTH * junction + X] = network.x[junction];
      this.rows[WIDTH * junction + Y] = network.y[junction];
    }
    this.driveSPerM = 1 / usualSpeedMps(network);
  }

  /** Gives a party with no route the links to take, and says whether there is a way. */
  find(from: number, to: number, mode: number, closed: Uint8Array | undefined, party: number): boolean {
    const { rows, heap } = this;
    const { offsets, steps, cost } = this.ways[mode];
    const guessPerM = mode === Mode.car ? this.driveSPerM : 1;
    const search = ++this.search;
    const toX = rows[WIDTH * to + X];
    const toY = rows[WIDTH * to + Y];
    const mostCost = closed === undefined ? Infinity : guessPerM * this.longestDetourM(from, to);
    this.combed = 0;
    heap.size = 0;
    heap.push(0, from);
    rows[WIDTH * from + COST] = 0;
    rows[WIDTH * from + MARK] = search;
    while (heap.size > 0 && heap.leastKey() <= mostCost) {
      const junction = heap.pop();
      if (junction === to) return this.trace(from, to, party);
      if (rows[WIDTH * junction + MARK] === -search) continue;
      rows[WIDTH * junction + MARK] = -search;
      this.combed++;
      for (let way = offsets[junction]; way < offsets[junction + 1]; way++) {
        const next = WIDTH * steps[2 * way + 1];
        const mark = rows[next + MARK];
        if (mark === -search || (closed !== undefined && closed[steps[2 * way] >> 1] === 1)) continue;
        const reached = rows[WIDTH * junction + COST] + cost[way];
        if (mark === search && reached >= rows[next + COST]) continue;
        rows[next + MARK] = search;
        rows[next + COST] = reached;
        rows[next + CAME_BY] = steps[2 * way];
        const eastM = rows[next + X] - toX;
        const northM = rows[next + Y] - toY;
        heap.push(reached + guessPerM * Math.sqrt(eastM * eastM + northM * northM), steps[2 * way + 1]);
      }
    }
    return false;
  }

  private longestDetourM(from: number, to: number): number {
    const { x, y } = this.network;
    return this.detours.factor * Math.hypot(x[from] - x[to], y[from] - y[to]) + this.detours.extraM;
  }

  private trace(from: number, to: number, party: number): true {
    for (let junction = to; junction !== from; ) {
      const link = this.rows[WIDTH * junction + CAME_BY] | 0;
      this.progress.prependLink(party, link);
      junction = this.network.start[link];
    }
    return true;
  }
}
