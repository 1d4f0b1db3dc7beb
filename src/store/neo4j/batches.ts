/** Writing and deleting in transactions small enough for any heap. */
import { SystemError } from "../../base/attempt.js";
import { type Graph, type Parameters, rowsOf } from "./graph.js";

export const BATCH_ROWS = 10_000;

/** Cypher that makes one node or one relationship from each `row`. */
export interface Load {
  readonly cypher: string;
  readonly makes: "nodes" | "relationships";
  readonly rows: Iterable<unknown>;
}

function* batchesOf(rows: Iterable<unknown>): Generator<unknown[]> {
  let batch: unknown[] = [];
  for (const row of rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/**
 * Sends the rows batch by batch. `ledger` is Cypher that matches one node as `ledger`, for as long as this writer may
 * go on. That node counts the batches, so one that is sent again after a lost answer is not applied twice.
 */
export async function writeLoads(
  graph: Graph,
  ledger: string,
  loads: Iterable<Load>,
  parameters: Parameters,
): Promise<void> {
  // Setting a property takes the node's lock; matching again then shows what the lock's last holder left.
  const claim = `${ledger} SET ledger.batches = ledger.batches WITH count(*) AS locked ${ledger} RETURN ledger.batches AS done`;
  let sent = 0;
  for (const { cypher, makes, rows } of loads) {
    for (const batch of batchesOf(rows)) {
      const number = ++sent;
      await graph.write(async (tx) => {
        const [state] = await rowsOf<{ done: number }>(tx, claim, parameters);
        if (state === undefined) throw overtaken();
        if (state.done === number) return;
        const { summary } = await tx.run(`UNWIND $rows AS row ${cypher}`, { ...parameters, rows: batch });
        if (summary.counters.updates()[`${makes}Created`] !== batch.length) throw overtaken();
        await tx.run(`${ledger} SET ledger.batches = toInteger($number)`, { ...parameters, number });
      });
    }
  }
}

export function overtaken(): SystemError {
  return new SystemError({
    message: "Another writer changed the region in Neo4j while this one was writing. Run the command again.",
  });
}

/** Deletes what `match` finds as `doomed`, nodes or relationships, until it finds none. */
export async function deleteAll(graph: Graph, match: string, parameters: Parameters, rows = BATCH_ROWS): Promise<void> {
  const cypher = `${match} WITH doomed LIMIT ${rows} DETACH DELETE doomed RETURN count(*) AS deleted`;
  for (let deleted = rows; deleted === rows; ) {
    [{ deleted }] = await graph.write((tx) => rowsOf<{ deleted: number }>(tx, cypher, parameters));
  }
}
