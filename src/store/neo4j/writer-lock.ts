import { type Graph, rowsOf } from "./graph.js";
import { schemaStatements } from "./layout.js";

const QUIET_WAIT_MS = 3000;
const INDEX_WAIT_S = 600;

async function ensureSchema(graph: Graph): Promise<void> {
  const listing = "SHOW INDEXES YIELD name, state WHERE state = 'ONLINE' RETURN name";
  const online = await graph.read((tx) => rowsOf<{ name: string }>(tx, listing));
  const missing = schemaStatements();
  for (const { name } of online) missing.delete(name);
  if (missing.size === 0) return;
  for (const statement of missing.values()) {
    // Of two first imports that make the same constraint at once, one is told that it exists.
    await graph.write(async (tx) => tx.run(statement)).catch(() => graph.write(async (tx) => tx.run(statement)));
  }
  await graph.read(async (tx) => tx.run(`CALL db.awaitIndexes(${INDEX_WAIT_S})`));
}

/**
 * Does the work as the region's only writer. The lock belongs to an open transaction, so it goes when its holder dies,
 * and whatever the next holder finds half-written is abandoned.
 */
export async function asOnlyWriter<Value>(graph: Graph, name: string, work: () => Promise<Value>): Promise<Value> {
  await ensureSchema(graph);
  await graph.write(async (tx) => tx.run("MERGE (:TownsfolkLock {name: $name})", { name }));
  return graph.inSession(async (session) => {
    // A timeout of 0 sets aside any limit that the server puts on transactions.
    const holder = await session.beginTransaction({ timeout: 0 });
    const notice = setTimeout(() => console.error(`Waiting for another writer of "${name}" to finish.`), QUIET_WAIT_MS);
    try {
      await holder.run("MATCH (lock:TownsfolkLock {name: $name}) SET lock.held = true", { name });
    } finally {
      clearTimeout(notice);
    }
    return work();
  });
}
