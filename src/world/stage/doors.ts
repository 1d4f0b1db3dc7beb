import { NONE } from "../../region/columns.js";
import { eastM, northM, type Plane } from "../../region/plane.js";
import type { Region } from "../../region/region.js";
import { junctionStandings, Standing } from "./connectivity.js";
import { geography } from "./geography.js";
import { nearestAmong } from "./nearest.js";
import { walkRoad } from "./network.js";
import { MODES, Mode, type Network, SiteKind, type Sites } from "./stage.js";

interface Stretches {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly road: Int32Array;
}

function stretchMiddles(region: Region, plane: Plane, { firstStretch }: Network): Stretches {
  const count = firstStretch[region.roads.count];
  const stretches = { x: new Float32Array(count), y: new Float32Array(count), road: new Int32Array(count) };
  for (let road = 0; road < region.roads.count; road++) {
    walkRoad(region, plane, road, firstStretch[road + 1] - firstStretch[road], (lon, lat, index) => {
      stretches.x[firstStretch[road] + index] = eastM(plane, lon);
      stretches.y[firstStretch[road] + index] = northM(plane, lat);
      stretches.road[firstStretch[road] + index] = road;
    });
  }
  return stretches;
}

function doorsBy(mode: number, region: Region, network: Network, sites: Sites, stretches: Stretches): Int32Array {
  const { roads } = region;
  const { safetyAccessM, stretchM } = geography();
  const standing = junctionStandings(network, mode);
  const isMain = (road: number): boolean =>
    network.allows[mode][2 * road] === 1 &&
    standing[roads.from[road]] === Standing.main &&
    standing[roads.to[road]] === Standing.main;
  // Front doors open on neither a bridge nor a motorway, unless there is nothing else.
  const isStreet = (road: number): boolean =>
    isMain(road) && roads.bridge[road] === 0 && network.allows[Mode.foot][2 * road] === 1;
  const usable = stretches.road.some(isStreet) ? isStreet : isMain;
  const nearestStretch = nearestAmong(stretches.x, stretches.y, (stretch) => usable(stretches.road[stretch]));
  const nearestJunction = nearestAmong(network.x, network.y, () => true);
  const doorNear = (x: number, y: number, withinM?: number): number => {
    const stretch = nearestStretch(x, y, withinM);
    if (stretch === NONE) return NONE;
    const [from, to] = [roads.from[stretches.road[stretch]], roads.to[stretches.road[stretch]]];
    const awayM = (junction: number): number => Math.hypot(network.x[junction] - x, network.y[junction] - y);
    return awayM(from) <= awayM(to) ? from : to;
  };
  const doors = new Int32Array(sites.count);
  for (let site = 0; site < sites.count; site++) {
    const [x, y, kind] = [sites.x[site], sites.y[site], sites.kind[site]];
    const own = kind === SiteKind.exit ? nearestJunction(x, y, stretchM) : site - sites.firstStreet;
    if (kind === SiteKind.street) doors[site] = standing[own] === Standing.cutOff ? doorNear(x, y) : own;
    else if (kind === SiteKind.exit && own !== NONE) doors[site] = standing[own] === Standing.cutOff ? NONE : own;
    else if (kind === SiteKind.exit || kind === SiteKind.shelter) doors[site] = doorNear(x, y, safetyAccessM);
    else if (site > 0 && x === sites.x[site - 1] && y === sites.y[site - 1] && kind === sites.kind[site - 1]) {
      doors[site] = doors[site - 1];
    } else doors[site] = doorNear(x, y);
  }
  return doors;
}

/** For each of MODES, the junction by which each site is reached: the nearer end of the nearest usable road. */
export function findDoors(region: Region, plane: Plane, network: Network, sites: Sites): Int32Array[] {
  const stretches = stretchMiddles(region, plane, network);
  return MODES.map((_, mode) => doorsBy(mode, region, network, sites, stretches));
}
