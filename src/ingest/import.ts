/** A user's files as a region. */
import { refuse } from "../base/errors.js";
import type { Region } from "../region/region.js";
import { readTownMap } from "./maps/read-town-map.js";
import { openSource } from "./maps/source.js";
import { completeRegion } from "./people/complete.js";
import { readHouseholds, readPersons } from "./people/input/formats.js";
import { readMapping } from "./people/input/mapping.js";
import { draftPopulation } from "./people/input/population.js";
import { Problems } from "./tables/problems.js";
import { withListedTies } from "./ties/edge-list.js";

/** The same files always give the same region. */
const IMPORT_SEED = 1;

export interface ImportOptions {
  /** A CSV table, a MATSim population, or points as GeoJSON, a shapefile or a GeoPackage. */
  readonly persons: string;
  /** In the same formats. With it, every person needs a household in it. */
  readonly households?: string;
  /** A YAML file, or the name of a preset. */
  readonly mapping?: string;
  /** For files that declare no CRS, or a placeholder. Such as `EPSG:2154`. */
  readonly crs?: string;
  /** The share of the whole population that the files hold, above 0 and at most 1. */
  readonly sampleShare?: number;
  readonly osm?: string;
  readonly roads?: string;
  readonly buildings?: string;
  readonly zones?: string;
  readonly shelters?: string;
  /** An edge list, whose ties take the place of generated ones. */
  readonly ties?: string;
}

function checkSampleShare(share: number | undefined): void {
  if (share === undefined || (share > 0 && share <= 1)) return;
  refuse(`--sample-share is ${share}, and must be above 0 and at most 1. For a 10% sample, give 0.1.`);
}

/** Reads the files, infers what they lack and adds social ties. Nothing is stored. */
export async function buildRegion(options: ImportOptions): Promise<Region> {
  const { crs, sampleShare, osm, roads, buildings, zones, shelters } = options;
  checkSampleShare(sampleShare);
  const open = (path: string, role: string) => openSource(path, { crs, role });
  const personsFile = await open(options.persons, "persons file");
  const householdsFile =
    options.households === undefined ? undefined : await open(options.households, "households file");
  const mapping = options.mapping === undefined ? {} : await readMapping(options.mapping);
  const problems = new Problems();
  const persons = await readPersons({ source: personsFile, mapping, problems });
  const households = householdsFile && (await readHouseholds({ source: householdsFile, mapping, problems }));
  const townMap = await readTownMap({ osm, roads, buildings, zones, shelters, crs });
  const { draft, map } = draftPopulation(persons, households, townMap, problems);
  const region = completeRegion(draft, map, { seed: IMPORT_SEED, sampleShare });
  return options.ties === undefined ? region : withListedTies(region, options.ties);
}
