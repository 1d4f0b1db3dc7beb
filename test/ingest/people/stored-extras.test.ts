import { afterAll, expect, test } from "vitest";
import { buildRegion } from "../../../src/ingest/import.js";
import { startServer, stopServer } from "../../../src/store/neo4j/local-server.js";
import { missingTools } from "../../../src/store/neo4j/server-jars.js";
import { withStore } from "../../../src/store/workspace.js";
import { cypher, HEAP } from "../../store/neo4j/server.js";
import { scratch } from "../../support/command.js";

// A developer's own server must never be the one under test.
for (const name of Object.keys(process.env)) if (name.startsWith("NEO4J_")) delete process.env[name];

const { home, write } = scratch();
const missing = await missingTools();
if (missing.length > 0) console.warn(`Skipped: extra columns in Neo4j need ${missing.join(" and ")}.`);
const region = await buildRegion({
  persons: write(
    "persons.csv",
    "id,hh,lon,lat,income,tenure,score\nb,1,6,52,9,rent,2.5\na,1,6,52,9,,\nc,2,6,52,5,own,7\n",
  ),
  mapping: write("mapping.yaml", "format: 1\nincome: { period: year, currency: EUR }"),
});
const save = (store: "files" | "neo4j") => withStore({ home, store }, (regions) => regions.save("town", region));
const load = (store: "files" | "neo4j") => withStore({ home, store }, (regions) => regions.load("town"));

test("extra columns and the unit of income come back from a file", async () => {
  await save("files");
  expect(await load("files")).toEqual(region);
});

if (missing.length === 0) afterAll(() => stopServer(home), 60_000);

test.skipIf(missing.length > 0)(
  "they come back from Neo4j, and stay with their people after an edit",
  async () => {
    await startServer({ home, heap: HEAP }, () => {});
    await save("neo4j");
    await save("neo4j");
    expect(await load("neo4j")).toEqual(region);
    expect(await cypher({ home }, "MATCH (n:TownsfolkExtras) RETURN n.townsfolk")).toHaveLength(1);
    await cypher({ home }, "MATCH (p:Person {townsfolk: $v, id: 'a'}) DETACH DELETE p", "town");
    expect((await load("neo4j")).extras?.score).toEqual({ values: Float64Array.of(2.5, 7) });
  },
  240_000,
);
