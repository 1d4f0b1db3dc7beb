import { NONE } from "../../region/columns.js";
import { Mode } from "../stage/stage.js";
import type { World } from "../world.js";
import { Hubs } from "./hubs.js";
import { Goal, type Party } from "./party.js";
import { RouteFinder } from "./route-finder.js";
import { SafetyRoutes } from "./safety-routes.js";
import type { Traffic } from "./traffic.js";
import { ARRIVED, NO_WAY } from "./tree.js";

export const CLOSED = -3;

/** Which way a party goes, on what it knows. */
export class Navigation {
  private readonly safety: SafetyRoutes;
  private readonly finder: RouteFinder;
  private readonly hubs: Hubs;
  private readonly approach: number[] = [];

  constructor(
    private readonly world: World,
    traffic: Traffic,
  ) {
    this.safety = new SafetyRoutes(world, traffic);
    this.finder = new RouteFinder(
      world.stage.network,
      world.settings("travel", { factor: "detour-factor", extraM: "detour-allowance" }),
    );
    this.hubs = Hubs.of(world.stage);
  }

  /** Plans from the party's junction, and says whether there is a way. Any safety will do where the sort sought has none. */
  plan(party: Party): boolean {
    const { stage } = this.world;
    const { mode, junction, informed } = party;
    party.route.length = 0;
    if (junction === NONE) return false;
    if (informed) this.world.roads.forgetReopened();
    if (party.target >= 0) {
      const door = stage.doors[mode][party.target];
      return door !== NONE && this.findRoute(party, door);
    }
    if (this.leads(mode, party.target, informed, junction)) return true;
    if (party.target === Goal.dryGround) return false;
    party.target = Goal.anySafety;
    return this.leads(mode, party.target, informed, junction);
  }

  /** The usual way, unless they know that it is closed. */
  private findRoute({ junction, mode, informed, route }: Party, door: number): boolean {
    const closed = informed ? this.world.roads.knownClosed[mode] : undefined;
    if (mode === Mode.car) {
      const near = this.hubs.approach(junction, door, this.approach);
      const open = closed === undefined || this.approach.every((link) => closed[link >> 1] === 0);
      if (open && this.finder.find(near, door, mode, closed, route)) {
        for (let at = this.approach.length - 1; at >= 0; at--) route.push(this.approach[at]);
        return true;
      }
    }
    return this.finder.find(junction, door, mode, closed, route);
  }

  private leads(mode: number, goal: number, informed: boolean, junction: number): boolean {
    return junction !== NONE && this.safety.tree(mode, goal, informed, junction).nextLink[junction] !== NO_WAY;
  }

  /** A link, ARRIVED, NO_WAY or CLOSED. */
  nextLink(party: Party, junction: number): number {
    const { route, mode } = party;
    const link =
      party.target < 0
        ? this.safety.tree(mode, party.target, party.informed).nextLink[junction]
        : route.length > 0
          ? route[route.length - 1]
          : ARRIVED;
    return link >= 0 && this.world.roads.isClosed(link, mode) ? CLOSED : link;
  }

  /** The site at which a party has arrived. */
  destination(party: Party, junction: number): number {
    if (party.target >= 0) return party.target;
    return this.safety.tree(party.mode, party.target, party.informed).siteAt.get(junction) ?? party.site;
  }
}
