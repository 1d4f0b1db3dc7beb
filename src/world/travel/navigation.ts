import { NONE } from "../../region/columns.js";
import { MODES, Mode } from "../stage/stage.js";
import type { World } from "../world.js";
import { Hubs } from "./hubs.js";
import { Islands } from "./islands.js";
import { type LocalNetwork, localised } from "./locality.js";
import { Goal, type Party } from "./party.js";
import type { Progress } from "./progress.js";
import { RouteFinder } from "./route-finder.js";
import { SafetyRoutes } from "./safety-routes.js";
import type { Traffic } from "./traffic.js";
import { NO_WAY } from "./tree.js";

export const CLOSED = -3;

/** Which way a party goes, on what it knows. */
export class Navigation {
  private readonly safety: SafetyRoutes;
  /** On which routes to a site are sought. */
  private readonly local: LocalNetwork;
  private readonly finder: RouteFinder;
  private readonly hubs: Hubs;
  private readonly approach: Int32Array;
  private readonly islands: readonly Islands[];

  constructor(
    private readonly world: World,
    private readonly progress: Progress,
    traffic: Traffic,
  ) {
    this.safety = new SafetyRoutes(world, traffic);
    this.local = localised(world.stage.network);
    this.finder = new RouteFinder(
      this.local,
      progress,
      world.settings("travel", { factor: "detour-factor", extraM: "detour-allowance" }),
    );
    this.hubs = Hubs.of(world.stage);
    this.approach = new Int32Array(world.stage.network.junctionCount);
    this.islands = MODES.map((_, mode) => new Islands(this.local, mode));
  }

  /** Plans from the party's junction, and says whether there is a way. Any safety will do where the sort sought has none. */
  plan(party: Party): boolean {
    const { stage } = this.world;
    const { mode, junction, informed } = party;
    this.progress.clearRoute(party.index);
    if (junction === NONE) return false;
    if (informed) this.world.roads.forgetReopened();
    if (party.target >= 0) {
      const door = stage.doors[mode][party.target];
      return door !== NONE && this.findRoute(party, this.local.numberOf[junction], this.local.numberOf[door]);
    }
    if (this.leads(mode, party.target, informed, junction)) return true;
    if (party.target === Goal.dryGround) return false;
    party.target = Goal.anySafety;
    return this.leads(mode, party.target, informed, junction);
  }

  /** The usual way, unless they know that it is closed. */
  private findRoute(party: Party, junction: number, door: number): boolean {
    const { roads, nowS } = this.world;
    const { mode, informed } = party;
    const closed = informed ? roads.knownClosed[mode] : undefined;
    if (informed && this.islands[mode].part(junction, door, roads.reopenedS)) return false;
    if (mode === Mode.car && this.findByHub(party, junction, door, closed)) return true;
    if (this.finder.find(junction, door, mode, closed, party.index)) return true;
    if (closed !== undefined) this.islands[mode].failed(this.finder.combed, closed, nowS);
    return false;
  }

  private findByHub(party: Party, junction: number, door: number, closed: Uint8Array | undefined): boolean {
    const { approach } = this;
    const count = this.hubs.approach(junction, door, approach);
    if (count === 0) return false;
    if (closed !== undefined) for (let at = 0; at < count; at++) if (closed[approach[at] >> 1] === 1) return false;
    const near = this.local.start[approach[count - 1] ^ 1];
    if (!this.finder.find(near, door, Mode.car, closed, party.index)) return false;
    for (let at = count - 1; at >= 0; at--) this.progress.prependLink(party.index, approach[at]);
    return true;
  }

  private leads(mode: number, goal: number, informed: boolean, junction: number): boolean {
    return junction !== NONE && this.safety.tree(mode, goal, informed, junction).nextLink[junction] !== NO_WAY;
  }

  /** A link, ARRIVED, NO_WAY or CLOSED. */
  nextLink(party: Party, junction: number): number {
    const { mode } = party;
    const link =
      party.target < 0
        ? this.safety.tree(mode, party.target, party.informed).nextLink[junction]
        : this.progress.upcoming(party.index);
    return link >= 0 && this.world.roads.isClosed(link, mode, party.fordsM) ? CLOSED : link;
  }

  /** The site at which a party has arrived. */
  destination(party: Party, junction: number): number {
    if (party.target >= 0) return party.target;
    return this.safety.tree(party.mode, party.target, party.informed).siteAt.get(junction) ?? party.site;
  }
}
