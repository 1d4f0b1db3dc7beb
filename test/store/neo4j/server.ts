import { withGraph } from "../../../src/store/neo4j/graph.js";

export const HEAP = "768m";

/** Runs Cypher as an analyst's own client would. `$v` is the current version of `region`. */
export function cypher({ home }, query, region = "") {
  return withGraph(home, (graph) =>
    graph.inSession(async (session) => {
      const head = await session.run("MATCH (r:TownsfolkRegion {name: $region}) RETURN r.version", { region });
      const { records } = await session.run(query, { v: head.records[0]?.get(0) ?? null });
      return records.map((record) => record.toObject());
    }),
  );
}

/** How many nodes and relationships the whole database holds. */
export async function census(here) {
  return (await cypher(here, "RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS relationships"))[0];
}
