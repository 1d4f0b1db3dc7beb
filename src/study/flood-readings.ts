import type { Frames } from "../hazard/flood/levels.js";
import type { MapReading, Points } from "../hazard/points.js";
import { type FloodMapOptions, readFloodFrames, readFloodMap } from "../ingest/maps/flood-map.js";
import type { SpotPoints } from "../world/stage/spots.js";

/** A map, or the worst of a series of maps, at every spot and at some further points. */
export interface SpotReading extends Omit<MapReading, "values" | "outside"> {
  readonly atSpots: Float32Array;
  readonly atExtra: Float32Array;
  /** 1 for each spot with a point beyond the map's extent. */
  readonly outside: Uint8Array;
  readonly frames?: Frames;
}

export const isSeries = (path: string): boolean => path.includes("{seconds}");

function joined(first: Float64Array, second: Float64Array): Float64Array {
  const both = new Float64Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function framesOf(timesS: number[], wet: { spots: Int32Array; values: Float32Array }[], worst: Float32Array): Frames {
  let rows = 0;
  const rowOf = Int32Array.from(worst, (value) => (value > 0 ? rows++ : -1));
  const values = new Float32Array(rows * timesS.length);
  for (const [frame, { spots, values: atSpots }] of wet.entries()) {
    for (let at = 0; at < spots.length; at++) values[rowOf[spots[at]] * timesS.length + frame] = atSpots[at];
  }
  return { kind: "frames", timesS: Float64Array.from(timesS), rowOf, values };
}

export async function readAtSpots(
  path: string,
  points: SpotPoints,
  spotCount: number,
  extra: Points,
  options: FloodMapOptions,
): Promise<SpotReading> {
  const all = { lon: joined(points.lon, extra.lon), lat: joined(points.lat, extra.lat) };
  const readings = isSeries(path)
    ? readFloodFrames(path, all, options)
    : [{ seconds: 0, ...(await readFloodMap(path, all, options)) }];
  const atSpots = new Float32Array(spotCount);
  const atExtra = new Float32Array(extra.lon.length);
  const outside = new Uint8Array(spotCount);
  const notices: string[] = [];
  const timesS: number[] = [];
  const wet: { spots: Int32Array; values: Float32Array }[] = [];
  let bounds: MapReading["bounds"] = [0, 0, 0, 0];
  for await (const reading of readings) {
    const now = new Float32Array(spotCount);
    for (let point = 0; point < points.spot.length; point++) {
      const spot = points.spot[point];
      now[spot] = Math.max(now[spot], reading.values[point]);
      atSpots[spot] = Math.max(atSpots[spot], now[spot]);
      outside[spot] |= reading.outside[point];
    }
    for (let at = 0; at < atExtra.length; at++)
      atExtra[at] = Math.max(atExtra[at], reading.values[points.spot.length + at]);
    bounds = reading.bounds;
    notices.push(...reading.notices);
    if (!isSeries(path)) break;
    const spots = Int32Array.from(now.keys()).filter((spot) => now[spot] > 0);
    timesS.push(reading.seconds);
    wet.push({ spots, values: Float32Array.from(spots, (spot) => now[spot]) });
  }
  return {
    atSpots,
    atExtra,
    outside,
    bounds,
    notices,
    frames: isSeries(path) ? framesOf(timesS, wet, atSpots) : undefined,
  };
}
