import { Heap } from "../../base/heap.js";
import type { Settings } from "../../base/parameters.js";
import { NONE } from "../../region/columns.js";
import { MODES, Mode } from "../stage/stage.js";
import type { World } from "../world.js";
import { Goal } from "./party.js";
import type { Traffic } from "./traffic.js";

const NAMES = { turnBackS: "turn-back-time", jamNewsS: "traffic-news-interval" } as const;

export const NO_WAY = -1;
export const ARRIVED = -2;

const GOALS = Object.keys(Goal).length;

/** From every junction, the first link of the quickest way to the nearest of a set of sites. */
export class Tree {
  /** A link, ARRIVED or NO_WAY. */
  readonly nextLink: Int32Array;
  /** Where `nextLink` is ARRIVED, the site that is there. */
  readonly site: Int32Array;
  grownS = -Infinity;
  roadsEdition = NONE;
  sheltersEdition = NONE;

  constructor(junctionCount: number) {
    this.nextLink = new Int32Array(junctionCount);
    this.site = new Int32Array(junctionCount);
  }
}

/**
 * One tree for each mode and goal serves everyone. The uninformed follow the roads as they are on a dry day; the
 * informed avoid the closures that have been found, full shelters and jams. A tree is regrown only when asked for.
 */
export class SafetyRoutes {
  private readonly trees: (Tree | undefined)[] = new Array(2 * MODES.length * GOALS).fill(undefined);
  private readonly cost: Float64Array;
  private readonly heap = new Heap();
  private readonly settings: Settings<typeof NAMES>;

  constructor(
    private readonly world: World,
    private readonly traffic: Traffic,
  ) {
    this.cost = new Float64Array(world.stage.network.junctionCount);
    this.settings = world.settings("travel", NAMES);
  }

  tree(mode: number, goal: number, informed: boolean): Tree {
    const { shelters, roads, nowS } = this.world;
    const slot = ((Goal.shelter - goal) * MODES.length + mode) * 2 + Number(informed);
    this.trees[slot] ??= new Tree(this.cost.length);
    const tree = this.trees[slot];
    const sheltersEdition = goal === Goal.exit || goal === Goal.dryGround ? 0 : shelters.edition(informed);
    const ageS = nowS - tree.grownS;
    // Whoever finds a closure spends the turn-back time there, and so always gets a tree that knows of it.
    const outdated =
      informed &&
      ageS >= (tree.roadsEdition === roads.knowledge[mode] ? this.settings.jamNewsS : this.settings.turnBackS);
    if (outdated || tree.sheltersEdition !== sheltersEdition) {
      if (informed) roads.forgetReopened(mode);
      const unchanged = tree.roadsEdition === roads.knowledge[mode] && tree.sheltersEdition === sheltersEdition;
      if (mode === Mode.car || !unchanged) this.grow(tree, mode, this.sitesOf(goal, informed), informed);
      tree.grownS = nowS;
      tree.roadsEdition = roads.knowledge[mode];
      tree.sheltersEdition = sheltersEdition;
    }
    return tree;
  }

  private sitesOf(goal: number, informed: boolean): readonly number[] {
    const { shelters } = this.world;
    if (goal === Goal.dryGround) return shelters.dryStreets();
    if (goal === Goal.exit) return shelters.exits;
    return goal === Goal.shelter ? shelters.open(informed) : [...shelters.open(informed), ...shelters.exits];
  }

  /** Dijkstra's search, backwards from all the sites at once. Drivers count time, and walkers distance. */
  private grow(tree: Tree, mode: number, sites: readonly number[], informed: boolean): void {
    const { cost, heap, traffic } = this;
    const { network, doors } = this.world.stage;
    const { offsets, rows } = network.outgoing;
    const [allowed, closed] = [network.allows[mode], this.world.roads.knownClosed[mode]];
    cost.fill(Infinity);
    tree.nextLink.fill(NO_WAY);
    for (const site of sites) {
      const door = doors[mode][site];
      if (door === NONE || cost[door] === 0) continue;
      cost[door] = 0;
      tree.nextLink[door] = ARRIVED;
      tree.site[door] = site;
      heap.push(0, door);
    }
    while (heap.size > 0) {
      const reached = heap.leastKey();
      const junction = heap.pop();
      if (reached > cost[junction]) continue;
      for (let at = offsets[junction]; at < offsets[junction + 1]; at++) {
        const link = rows[at] ^ 1;
        const road = link >> 1;
        if (allowed[link] === 0 || (informed && closed[road] === 1)) continue;
        let step = network.lengthM[road];
        if (mode === Mode.car) step = Math.max(step / network.speedMps[road], informed ? traffic.queueS(link) : 0);
        const from = network.start[link];
        if (reached + step >= cost[from]) continue;
        cost[from] = reached + step;
        tree.nextLink[from] = link;
        heap.push(reached + step, from);
      }
    }
  }
}
