import { Heap } from "../../base/heap.js";
import type { Settings } from "../../base/parameters.js";
import { NONE } from "../../region/columns.js";
import { MODES, Mode } from "../stage/stage.js";
import type { World } from "../world.js";
import { Goal } from "./party.js";
import type { Traffic } from "./traffic.js";
import { growTree, Tree } from "./tree.js";

const NAMES = { turnBackS: "turn-back-time", jamNewsS: "traffic-news-interval" } as const;

const GOALS = Object.keys(Goal).length;

class SafetyTree extends Tree {
  /** The site at each root. */
  readonly siteAt = new Map<number, number>();
  grownS = -Infinity;
  roadsEdition = NONE;
  sheltersEdition = NONE;
}

/**
 * One tree for each mode and goal serves everyone. The uninformed follow the roads as they are on a dry day; the
 * informed avoid the closures that have been found, full shelters and jams. A tree is regrown only when asked for.
 */
export class SafetyRoutes {
  private readonly trees: (SafetyTree | undefined)[] = new Array(2 * MODES.length * GOALS).fill(undefined);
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

  tree(mode: number, goal: number, informed: boolean): SafetyTree {
    const { shelters, roads, nowS } = this.world;
    const slot = ((Goal.shelter - goal) * MODES.length + mode) * 2 + Number(informed);
    this.trees[slot] ??= new SafetyTree(this.cost.length);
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

  private grow(tree: SafetyTree, mode: number, sites: readonly number[], informed: boolean): void {
    const { cost, heap, traffic, world } = this;
    const doors = world.stage.doors[mode];
    tree.siteAt.clear();
    for (const site of sites)
      if (doors[site] !== NONE && !tree.siteAt.has(doors[site])) tree.siteAt.set(doors[site], site);
    const [closed, jams] = informed ? [world.roads.knownClosed[mode], traffic] : [];
    growTree(tree, world.stage.network, mode, tree.siteAt.keys(), { cost, heap, closed, jams });
  }
}
