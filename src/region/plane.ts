/** A flat map in metres east and north of a point, good to about 1% within 50 km of it at middle latitudes. */
export interface Plane {
  readonly lon: number;
  readonly lat: number;
  readonly metresPerLon: number;
  readonly metresPerLat: number;
}

const EQUATOR_RADIUS_M = 6378137;
const ECCENTRICITY_SQUARED = 0.00669437999014;
const RADIANS = Math.PI / 180;

export function planeAt(lon: number, lat: number): Plane {
  const flattening = 1 - ECCENTRICITY_SQUARED * Math.sin(lat * RADIANS) ** 2;
  return {
    lon,
    lat,
    metresPerLon: (RADIANS * EQUATOR_RADIUS_M * Math.cos(lat * RADIANS)) / Math.sqrt(flattening),
    metresPerLat: (RADIANS * EQUATOR_RADIUS_M * (1 - ECCENTRICITY_SQUARED)) / flattening ** 1.5,
  };
}

/** West, south, east, north. */
export type Bounds = readonly [number, number, number, number];

export function boundsOf(x: ArrayLike<number>, y: ArrayLike<number>): Bounds {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let row = 0; row < x.length; row++) {
    if (x[row] < west) west = x[row];
    if (x[row] > east) east = x[row];
    if (y[row] < south) south = y[row];
    if (y[row] > north) north = y[row];
  }
  return [west, south, east, north];
}

/** The plane centred on a set of points. */
export function planeAround(lon: ArrayLike<number>, lat: ArrayLike<number>): Plane {
  const [west, south, east, north] = boundsOf(lon, lat);
  return planeAt((west + east) / 2, (south + north) / 2);
}

export const eastM = (plane: Plane, lon: number): number => (lon - plane.lon) * plane.metresPerLon;
export const northM = (plane: Plane, lat: number): number => (lat - plane.lat) * plane.metresPerLat;
export const lonAt = (plane: Plane, east: number): number => plane.lon + east / plane.metresPerLon;
export const latAt = (plane: Plane, north: number): number => plane.lat + north / plane.metresPerLat;

/** The distance on the WGS 84 ellipsoid between two points up to some tens of kilometres apart. */
export function distanceM(lonA: number, latA: number, lonB: number, latB: number): number {
  const plane = planeAt(lonA, (latA + latB) / 2);
  return Math.hypot(eastM(plane, lonB), (latB - latA) * plane.metresPerLat);
}
