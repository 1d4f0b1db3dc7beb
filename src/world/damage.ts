import { NONE } from "../region/columns.js";
import { BUILDING_USES, BuildingUse } from "../region/region.js";
import type { World } from "./world.js";

const NAMES = {
  residential: "residential-value",
  commercial: "commercial-value",
  public: "commercial-value",
  industrial: "industrial-value",
  outbuilding: "outbuilding-value",
  homeM2: "home-footprint",
  savedShare: "saved-by-preparing",
  displacingM: "displacing-depth",
} as const;

export interface Damage {
  /** For the whole population, whatever the sample. */
  readonly total: number;
  readonly buildingsFlooded: number;
  /** Each person's even share of the damage to the building they live in. */
  readonly ofPerson: Float32Array;
  /** 1 for those whose home is unfit to live in. */
  readonly homeless: Uint8Array;
}

/** Depth-damage curves on each building's footprint. A home with no building stands in for one, if it is on the ground floor. */
export function assessDamage(world: World): Damage {
  const { stage, hazard, leaving } = world;
  const { people, households, buildings, spots, sampleShare } = stage;
  const settings = world.settings("damage", NAMES);
  const lossAt = (spot: number, use: number, areaM2: number): number =>
    hazard.lossShare(spot, use) * settings[BUILDING_USES[use]] * areaM2;
  const buildingLoss = Float64Array.from(buildings.use, (use, row) =>
    lossAt(spots.firstBuilding + row, use, buildings.footprintM2[row]),
  );
  const residents = new Int32Array(buildings.count);
  for (const household of people.household)
    if (households.building[household] !== NONE) residents[households.building[household]]++;

  let total = buildingLoss.reduce((sum, loss) => sum + loss, 0);
  const ofPerson = new Float32Array(people.count);
  const homeless = new Uint8Array(people.count);
  const floodedPoints = new Set<string>();
  for (let person = 0; person < people.count; person++) {
    const [home, household] = [people.home[person], people.household[person]];
    const [building, floor] = [households.building[household], households.floor[household]];
    const members = households.members.offsets[household + 1] - households.members.offsets[household];
    const standIn =
      building === NONE && floor === 0 ? lossAt(home, BuildingUse.residential, settings.homeM2) / members : 0;
    const loss = building === NONE ? standIn : (buildingLoss[building] / residents[building]) * sampleShare;
    const saved =
      leaving.protectedS[household] <= hazard.arrivalS(home) && leaving.protectedS[household] < Infinity
        ? loss * settings.savedShare
        : 0;
    ofPerson[person] = loss - saved;
    total += (standIn - saved) / sampleShare;
    homeless[person] = Number(hazard.peakM(home) - hazard.floorHeightM(floor) > settings.displacingM);
    if (buildings.count === 0 && hazard.peakM(home) > 0)
      floodedPoints.add(`${stage.sites.x[home]} ${stage.sites.y[home]}`);
  }
  const wetBuildings = buildings.use.reduce(
    (count, _, row) => count + Number(hazard.peakM(spots.firstBuilding + row) > 0),
    0,
  );
  return { total, buildingsFlooded: wetBuildings + floodedPoints.size / sampleShare, ofPerson, homeless };
}
