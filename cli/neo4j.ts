import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { attempt, SystemError } from "../src/base/attempt.js";
import { optional, regionName, studyFolder } from "./options.js";

const server = () => import("../src/store/neo4j/local-server.js");
const writeBack = () => import("../src/study/graph/write-back.js");

async function printAccess(uri: string): Promise<void> {
  const { recordPath } = await import("../src/store/neo4j/server-record.js");
  console.log(`Neo4j is running at ${uri}\nThe user is neo4j, and the password is in ${recordPath()}`);
}

const start = Command.make(
  "start",
  {
    port: optional(
      Options.integer("port"),
      "The Bolt port on loopback; by default the last one used, or any free one.",
    ),
    heap: optional(Options.text("heap"), "The server's heap, such as 4g; by default 2g."),
  },
  (options) =>
    attempt(async () => {
      await printAccess((await (await server()).startServer(options, console.error)).uri);
      if (process.env.NEO4J_URI)
        console.error("Warning: NEO4J_URI is set, and other commands use the server that it names.");
    }),
).pipe(Command.withDescription("Start the workspace's own server. It needs Java and Maven."));

const stop = Command.make("stop", {}, () =>
  attempt(async () =>
    console.log((await (await server()).stopServer()) ? "Neo4j has stopped." : "Neo4j was not running."),
  ),
).pipe(Command.withDescription("Stop the workspace's own server. Its data stays."));

const status = Command.make("status", {}, () =>
  attempt(async () => {
    const record = process.env.NEO4J_URI ? undefined : await (await server()).runningServer();
    if (!process.env.NEO4J_URI && record === undefined) {
      throw new SystemError({ message: "Neo4j is not running. Start it with `townsfolk neo4j start`." });
    }
    const { withGraph } = await import("../src/store/neo4j/graph.js");
    const regions = await withGraph(undefined, (await import("../src/store/neo4j/versions.js")).listRegions);
    if (record === undefined) console.log(`Neo4j is running at ${process.env.NEO4J_URI}`);
    else await printAccess(record.uri);
    console.log(`Regions: ${regions.join(", ") || "none"}`);
  }),
).pipe(Command.withDescription("Say whether the server answers, and list its regions. Exits 1 when it does not."));

const writeRun = Command.make(
  "write-run",
  {
    folder: studyFolder,
    policy: optional(Options.text("policy"), "By default the baseline."),
    replicate: optional(Options.integer("replicate"), "From 1, which is the default."),
    name: optional(Options.text("name"), "The run's name in the graph; by default FOLDER/POLICY/REPLICATE."),
    region: optional(Options.text("region"), "The region's name in Neo4j; by default the study's."),
    memories: Options.text("memories").pipe(
      Options.withDescription("The id of a person whose memories to write. It can be repeated."),
      Options.repeated,
    ),
  },
  ({ folder, ...options }) =>
    attempt(async () => {
      const { region, run } = await (await writeBack()).writeRunBack(folder, options);
      console.log(`The run "${run}" is in the region "${region}".`);
    }),
).pipe(Command.withDescription("Write one run of a study into the graph: outcomes, feelings, and who helped whom."));

const removeRun = Command.make(
  "remove-run",
  { region: regionName, run: Args.text({ name: "run" }).pipe(Args.withDescription("The run's name in the graph.")) },
  ({ region, run }) =>
    attempt(async () => {
      await (await writeBack()).removeWrittenRun(region, run);
      console.log(`The run "${run}" is removed from the region "${region}".`);
    }),
).pipe(Command.withDescription("Take a written run out of the graph."));

export const neo4jCommand = Command.make("neo4j").pipe(
  Command.withDescription("Run a Neo4j server, and write runs into its graph."),
  Command.withSubcommands([start, stop, status, writeRun, removeRun]),
);
