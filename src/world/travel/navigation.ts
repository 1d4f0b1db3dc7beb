import { NONE } from "../../region/columns.js";
import type { World } from "../world.js";
import { Goal, type Party } from "./party.js";
import { RouteFinder } from "./route-finder.js";
import { ARRIVED, NO_WAY, SafetyRoutes } from "./safety-routes.js";
import type { Traffic } from "./traffic.js";

export const CLOSED = -3;

/** Which way a party goes, on what it knows. */
export class Navigation {
  private readonly safety: SafetyRoutes;
  private readonly finder: RouteFinder;

  constructor(
    private readonly world: World,
    traffic: Traffic,
  ) {
    this.safety = new SafetyRoutes(world, traffic);
    this.finder = new RouteFinder(world.stage.network);
  }

  /** Plans from the party's junction, and says whether there is a way. Any safety will do where the sort sought has none. */
  plan(party: Party): boolean {
    const { stage, roads } = this.world;
    const { mode, junction, informed } = party;
    party.route.length = 0;
    if (junction === NONE) return false;
    if (party.target >= 0) {
      const door = stage.doors[mode][party.target];
      const closed = informed ? roads.knownClosed[mode] : undefined;
      return door !== NONE && this.finder.find(junction, door, mode, closed, party.route);
    }
    if (this.leads(mode, party.target, informed, junction)) return true;
    if (party.target === Goal.dryGround) return false;
    party.target = Goal.anySafety;
    return this.leads(mode, party.target, informed, junction);
  }

  leads(mode: number, goal: number, informed: boolean, junction: number): boolean {
    return junction !== NONE && this.safety.tree(mode, goal, informed).nextLink[junction] !== NO_WAY;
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
    return link >= 0 && this.world.roads.isClosed(link >> 1, mode) ? CLOSED : link;
  }

  /** The site at which a party has arrived. */
  destination(party: Party, junction: number): number {
    return party.target >= 0 ? party.target : this.safety.tree(party.mode, party.target, party.informed).site[junction];
  }
}
