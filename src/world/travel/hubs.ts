import { Heap } from "../../base/heap.js";
import { NONE } from "../../region/columns.js";
import { boundsOf } from "../../region/plane.js";
import { squareAt } from "../stage/neighbourhoods.js";
import { Mode, type Stage } from "../stage/stage.js";
import { growTree, Tree } from "./tree.js";

const ABOUT_AS_MANY = 200;

/**
 * Long drives on dry roads. The junctions are cut into squares, each with one tree of quickest ways to its middle, so
 * a driver needs a search only for the last stretch. The trees depend on the roads alone, and serve every run.
 */
export class Hubs {
  private readonly sideM: number;
  private readonly hubOf: Int32Array;
  private readonly trees = new Map<number, Int32Array>();

  private constructor(private readonly stage: Stage) {
    const { network, sites, doors } = stage;
    const [west, south, east, north] = boundsOf(
      sites.x.subarray(0, sites.firstPlace),
      sites.y.subarray(0, sites.firstPlace),
    );
    this.sideM = Math.max(1, Math.max(east - west, north - south) / Math.sqrt(ABOUT_AS_MANY));
    const squareOf = (junction: number): number => squareAt(network.x[junction], network.y[junction], this.sideM);
    const offMiddle = (along: number): number => Math.abs(along / this.sideM - Math.floor(along / this.sideM) - 0.5);
    const awayOf = (junction: number): number => offMiddle(network.x[junction]) + offMiddle(network.y[junction]);
    const hubs = new Map<number, number>();
    for (const door of doors[Mode.car].subarray(0, sites.firstAdded)) {
      const hub = door === NONE ? door : hubs.get(squareOf(door));
      if (hub === undefined || awayOf(door) < awayOf(hub)) hubs.set(squareOf(door), door);
    }
    this.hubOf = new Int32Array(network.junctionCount).map((_, junction) => hubs.get(squareOf(junction)) ?? NONE);
  }

  private static readonly known = new WeakMap<Stage, Hubs>();

  static of(stage: Stage): Hubs {
    const hubs = Hubs.known.get(stage) ?? new Hubs(stage);
    Hubs.known.set(stage, hubs);
    return hubs;
  }

  private treeTo(hub: number): Int32Array {
    let nextLink = this.trees.get(hub);
    if (nextLink === undefined) {
      const { network } = this.stage;
      const tree = new Tree(network.junctionCount);
      growTree(tree, network, Mode.car, [hub], { cost: new Float64Array(network.junctionCount), heap: new Heap() });
      nextLink = tree.nextLink;
      this.trees.set(hub, nextLink);
    }
    return nextLink;
  }

  /** Fills `links` with the way from one junction until it is near another, and returns the junction reached. */
  approach(from: number, to: number, links: number[]): number {
    const { x, y, start } = this.stage.network;
    const isFar = (junction: number): boolean =>
      (x[junction] - x[to]) ** 2 + (y[junction] - y[to]) ** 2 > this.sideM ** 2;
    links.length = 0;
    if (this.hubOf[to] === NONE || !isFar(from)) return from;
    const nextLink = this.treeTo(this.hubOf[to]);
    let junction = from;
    for (; nextLink[junction] >= 0 && isFar(junction); junction = start[nextLink[junction] ^ 1])
      links.push(nextLink[junction]);
    return junction;
  }
}
