/** What a flood map, or each frame of a series, holds at a list of points. */
import { counted } from "../../base/words.js";
import type { MapReading, Points } from "../../hazard/points.js";
import { NONE } from "../../region/columns.js";
import { type Bounds, boundsOf } from "../../region/plane.js";
import { openAsciiGrid } from "./ascii-grid.js";
import { placeOnEarth } from "./choose-crs.js";
import { floodMapDefaults } from "./defaults.js";
import { readFloodPolygons } from "./flood-polygons.js";
import { listFrames } from "./frames.js";
import { type Coordinates, fromLonLat } from "./projection.js";
import { type Cells, cellsOf, outlineOf, type Raster } from "./raster.js";
import { openSource, type ReadOptions, refuseFormat, type Source } from "./source.js";

export { listFrames } from "./frames.js";

export interface FloodMapOptions extends ReadOptions {
  /** Of a raster, counted from 1. By default the first. */
  readonly band?: number | undefined;
  /** Of polygons. By default `depth`. */
  readonly property?: string | undefined;
}

interface Placement {
  readonly cells: Cells;
  readonly bounds: Bounds;
  readonly notices: readonly string[];
}

/** Remembers where the points fell in the last raster, since the frames of a series mostly share one grid. */
class Locator {
  private projected: { readonly crs: string; readonly coordinates: Coordinates } | undefined;
  private placed: { readonly key: string; readonly placement: Placement } | undefined;

  constructor(readonly points: Points) {}

  async place(raster: Raster, source: Source): Promise<Placement> {
    const key = JSON.stringify([raster.declaredCrs, raster.width, raster.height, raster.transform]);
    if (this.placed?.key === key) return this.placed.placement;
    const { crs, lon, lat, notices } = await placeOnEarth(source, raster.declaredCrs, outlineOf(raster));
    if (this.projected?.crs !== crs) this.projected = { crs, coordinates: await fromLonLat(crs, this.points) };
    const placement = { cells: cellsOf(raster, this.projected.coordinates), bounds: boundsOf(lon, lat), notices };
    this.placed = { key, placement };
    return placement;
  }
}

async function readRaster(raster: Raster, source: Source, locator: Locator): Promise<MapReading> {
  try {
    const { cells, bounds, notices } = await locator.place(raster, source);
    const { nodataFrom } = floodMapDefaults();
    const values = await raster.valuesAt(cells);
    const outside = new Uint8Array(values.length);
    for (let point = 0; point < values.length; point++) {
      if (!(values[point] > 0 && values[point] < nodataFrom.value)) values[point] = 0;
      if (cells.column[point] === NONE) outside[point] = 1;
    }
    return { values, outside, bounds, notices: [...raster.notices, ...notices] };
  } finally {
    await raster.close();
  }
}

function doubtsAbout(values: Float32Array, { name }: Source): string[] {
  const limit = floodMapDefaults().doubtfulAbove.value;
  let [count, highest] = [0, 0];
  for (let point = 0; point < values.length; point++) {
    if (values[point] <= limit) continue;
    count++;
    highest = Math.max(highest, values[point]);
  }
  if (count === 0) return [];
  return [
    `${name} reads above ${limit} at ${counted(count, "point")}, up to ${Number(highest.toPrecision(6))}. Check that ` +
      "it is in metres, that it is not a water level, and that its nodata value is declared.",
  ];
}

async function readSource(source: Source, locator: Locator, options: FloodMapOptions): Promise<MapReading> {
  switch (source.format) {
    case "ascii-grid":
      return readRaster(await openAsciiGrid(source, options.band), source, locator);
    case "tiff": {
      const { openGeoTiff } = await import("./geotiff.js");
      return readRaster(await openGeoTiff(source, options.band), source, locator);
    }
    case "json":
    case "shapefile":
    case "geopackage":
      return readFloodPolygons(source, locator.points, options.property ?? "depth");
    default:
      return refuseFormat(source, "GeoTIFF, ASCII grid, GeoJSON file, shapefile or GeoPackage");
  }
}

async function readWith(path: string, locator: Locator, options: FloodMapOptions): Promise<MapReading> {
  const source = await openSource(path, options);
  const reading = await readSource(source, locator, options);
  return { ...reading, notices: [...reading.notices, ...doubtsAbout(reading.values, source)] };
}

/** The value of the cell that holds each point, or of the deepest polygon. */
export function readFloodMap(path: string, points: Points, options: FloodMapOptions): Promise<MapReading> {
  return readWith(path, new Locator(points), options);
}

/** Each frame in order of time. A notice comes only with the first frame that gives cause for it. */
export async function* readFloodFrames(
  pattern: string,
  points: Points,
  options: FloodMapOptions,
): AsyncIterable<{ readonly seconds: number } & MapReading> {
  const locator = new Locator(points);
  const given = new Set<string>();
  // Notices of one kind differ from frame to frame only in their numbers.
  const kindOf = (notice: string): string => notice.replace(/[\d,.]+|points?/g, "");
  for (const { seconds, path } of await listFrames(pattern)) {
    const reading = await readWith(path, locator, options);
    const notices = reading.notices.filter((notice) => !given.has(kindOf(notice)));
    for (const notice of notices) given.add(kindOf(notice));
    yield { ...reading, seconds, notices };
  }
}
