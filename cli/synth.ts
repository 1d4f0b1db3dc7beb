import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { attempt } from "../src/base/attempt.js";
import { printRegion } from "./describe.js";
import { optional, regionName, store } from "./options.js";

export const synthCommand = Command.make(
  "synth",
  {
    name: regionName,
    people: Options.integer("people").pipe(Options.withDescription("How many people to make.")),
    osm: optional(Options.text("osm"), "An OpenStreetMap extract to house them in. With no map, a town is generated."),
    buildings: optional(Options.text("buildings"), "Building footprints or points to house them in."),
    roads: optional(Options.text("roads"), "Roads to go with the buildings: lines, or a MATSim network."),
    crs: optional(Options.text("crs"), "The CRS of files that declare none, such as EPSG:28992."),
    seed: optional(Options.integer("seed"), "Another seed gives another town. By default 1."),
    out: optional(Options.text("out"), "A folder in which to write it as input files too."),
    store,
  },
  ({ name, ...options }) =>
    attempt(async () => {
      const { synthesiseRegion } = await import("../index.js");
      printRegion(name, await synthesiseRegion(name, options));
      if (options.out !== undefined) console.log(`Its files are in ${options.out}`);
    }),
).pipe(Command.withDescription("Make up a population for a real map, or generate a fictional river town."));
