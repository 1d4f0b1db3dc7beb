/** Turns a scenario's flood into plain data at the stage's spots. */
import { basename } from "node:path";
import { quantile } from "../base/curves.js";
import { refuse } from "../base/errors.js";
import { momentS } from "../base/fields.js";
import type { FloodData } from "../hazard/flood/flood.js";
import type { PeakTiming } from "../hazard/flood/levels.js";
import type { FloodScript } from "../hazard/flood/script.js";
import { floodTables } from "../hazard/flood/tables.js";
import { type Bounds, boundsOf, distanceM } from "../region/plane.js";
import { startOf } from "../scenario/consistency.js";
import type { ScenarioFile } from "../scenario/read.js";
import type { Setting } from "../world/stage/set-stage.js";
import { type SpotPoints, spotPoints } from "../world/stage/spots.js";
import { readAtSpots, type SpotReading } from "./flood-readings.js";
import { cellMiddles, type Grid } from "./map.js";

export interface ResolvedFlood {
  readonly data: FloodData;
  /** Peak depth in each cell of the backdrop grid. */
  readonly backdropM: Float32Array;
  /** 1 for each spot beyond the map's extent. */
  readonly outside: Uint8Array;
  readonly notices: readonly string[];
}

const NO_POINTS = { lon: new Float64Array(0), lat: new Float64Array(0) };

const boundsText = ([west, south, east, north]: Bounds): string =>
  `longitude ${west.toFixed(3)} to ${east.toFixed(3)}, latitude ${south.toFixed(3)} to ${north.toFixed(3)}`;

function requireOverlap(path: string, reading: SpotReading, points: SpotPoints, { sitePoints, stage }: Setting): void {
  const homes = boundsOf(
    sitePoints.lon.subarray(0, stage.sites.firstPlace),
    sitePoints.lat.subarray(0, stage.sites.firstPlace),
  );
  const [west, south, east, north] = reading.bounds;
  const overlaps = ([w, s, e, n]: Bounds): boolean => w <= east && e >= west && s <= north && n >= south;
  if (overlaps(boundsOf(points.lon, points.lat)) && points.spot.some((spot) => reading.outside[spot] === 0)) return;
  const swapped = overlaps([homes[1], homes[0], homes[3], homes[2]]);
  refuse(
    `The flood map ${path} misses the region. It covers ${boundsText(reading.bounds)}, and the homes lie at ${boundsText(homes)}. ` +
      (swapped
        ? "Longitude and latitude seem to be swapped in one of them."
        : "Check the CRS of both, and that this is the right map."),
  );
}

/** For each spot, how late the water starts there: 0 at `arrives`, 1 at `peaks`. */
function lateness(script: FloodScript, peakM: Float32Array, points: SpotPoints, homeCount: number): Float32Array {
  const { deepestQuantile, breachFrontShare } = floodTables().timing;
  const anyHomeWet = peakM.subarray(0, homeCount).some((depthM) => depthM > 0);
  const amongWet = (values: Float32Array): Float32Array =>
    values.filter((_, spot) => peakM[spot] > 0 && (spot < homeCount || !anyHomeWet)).sort();
  if (script.breach === undefined) {
    const deepestM = quantile(amongWet(peakM), deepestQuantile) || 1;
    return peakM.map((depthM) => Math.max(0, 1 - depthM / deepestM));
  }
  const awayM = new Float32Array(peakM.length).fill(Infinity);
  for (const [point, spot] of points.spot.entries()) {
    if (peakM[spot] > 0)
      awayM[spot] = Math.min(awayM[spot], distanceM(...script.breach, points.lon[point], points.lat[point]));
  }
  const farthestM = amongWet(awayM).at(-1) || 1;
  return awayM.map((distance) => Math.min(1, (breachFrontShare * distance) / farthestM));
}

function timingOf(script: FloodScript, startLocalS: number, late: Float32Array): PeakTiming {
  const [arrivesS, peaksS] = [script.arrives, script.peaks].map((moment) => momentS(moment ?? "0s", startLocalS));
  const recedesS = script.recedes === undefined ? null : momentS(script.recedes, startLocalS);
  // Even a sudden flood takes a second to rise.
  const peakedS = Math.max(peaksS, arrivesS + 1);
  const onsetS = late.map((share) => Math.min(peakedS - 1, arrivesS + share * (peakedS - arrivesS)));
  return { kind: "peak", onsetS, arrivesS, peaksS: peakedS, recedesS };
}

export async function resolveFlood(
  script: FloodScript,
  file: ScenarioFile,
  setting: Setting,
  namedRoads: Readonly<Record<string, Int32Array>>,
  backdrop: Grid,
): Promise<ResolvedFlood> {
  const { stage, region } = setting;
  const raised = region.roads.bridge.slice();
  for (const name of script.bridges ?? []) for (const road of namedRoads[name]) raised[road] = 1;
  const points = spotPoints(setting, raised);
  const path = file.locate(script.depth ?? script.frames ?? "");
  if (script.frames !== undefined && !script.frames.includes("{seconds}")) {
    refuse(
      `The frames ${script.frames} have no {seconds} in their name. Write it where the files carry their time, as in grids/{seconds}.asc.`,
    );
  }
  const depth = await readAtSpots(path, points, stage.spots.count, cellMiddles(backdrop, stage.plane), {
    crs: script.crs,
    role: "flood map",
  });
  requireOverlap(path, depth, points, setting);
  const wetAboveM = Math.fround(script["wet-above"] ?? 0);
  const wetOnly = (depths: Float32Array): Float32Array => depths.map((depthM) => (depthM > wetAboveM ? depthM : 0));
  const peakM = wetOnly(depth.atSpots);
  const timing =
    depth.frames ?? timingOf(script, startOf(file.scenario), lateness(script, peakM, points, stage.sites.firstPlace));
  const flood = { backdropM: wetOnly(depth.atExtra), outside: depth.outside };
  const data = { kind: "flood", peakM, wetAboveM, timing } as const;
  if (typeof script.velocity !== "string")
    return { ...flood, data: { ...data, speedMps: script.velocity ?? null }, notices: depth.notices };

  const speedPath = file.locate(script.velocity);
  const speed = await readAtSpots(speedPath, points, stage.spots.count, NO_POINTS, {
    crs: script.crs,
    role: "velocity map",
    property: "velocity",
  });
  requireOverlap(speedPath, speed, points, setting);
  const uncovered = speed.outside.some((isOutside, spot) => isOutside === 1 && peakM[spot] > 0);
  const gap = uncovered
    ? [
        `The velocity map ${basename(speedPath)} does not cover all of the flood. Beyond it the water is taken as still.`,
      ]
    : [];
  return {
    ...flood,
    data: { ...data, speedMps: speed.frames ?? speed.atSpots },
    notices: [...depth.notices, ...speed.notices, ...gap],
  };
}
