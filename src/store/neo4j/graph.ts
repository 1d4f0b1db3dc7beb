/** A connection to Neo4j. */
import neo4j, { type Driver, type ManagedTransaction, Neo4jError, type Session } from "neo4j-driver";
import { SystemError } from "../../base/attempt.js";
import { codeOf, InputError, messageOf } from "../../base/errors.js";
import { type Address, findAddress } from "./address.js";

const CONNECT_MS = 5000;
/** How long the driver repeats a transaction after a deadlock, a change of leader or a lost connection. */
const RETRY_MS = 6000;
const FETCH_RECORDS = 5000;

export type Parameters = Readonly<Record<string, unknown>>;
export type Transaction = Pick<ManagedTransaction, "run">;

/** The rows of a result, as objects. */
export async function rowsOf<Row>(tx: Transaction, cypher: string, parameters: Parameters = {}): Promise<Row[]> {
  return (await tx.run(cypher, parameters)).records.map((record) => record.toObject() as Row);
}

/** Gives the first value of each record to `take` as it arrives, and keeps none. */
export function stream<Value>(
  tx: Transaction,
  cypher: string,
  parameters: Parameters,
  take: (value: Value) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    tx.run(cypher, parameters).subscribe({
      onNext: (record) => {
        try {
          take(record.get(0));
        } catch (error) {
          reject(error);
        }
      },
      onCompleted: () => resolve(),
      onError: reject,
    });
  });
}

export class Graph {
  private readonly driver: Driver;
  /** Shared by all sessions, so that in a cluster each sees what the one before wrote. */
  private readonly bookmarkManager = neo4j.bookmarkManager();

  private constructor(private readonly address: Address) {
    this.driver = neo4j.driver(address.uri, neo4j.auth.basic(address.username, address.password), {
      connectionTimeout: CONNECT_MS,
      connectionAcquisitionTimeout: CONNECT_MS,
      maxTransactionRetryTime: RETRY_MS,
      disableLosslessIntegers: true,
      telemetryDisabled: true,
    });
  }

  /** Connects, does the work and closes. The driver's errors come out as messages that a user can act on. */
  static async use<Value>(address: Address, work: (graph: Graph) => Promise<Value>): Promise<Value> {
    const graph = new Graph(address);
    let wasReached = false;
    try {
      // Outside a transaction function nothing is retried, so a wrong address or password fails at once.
      await graph.inSession((session) => session.run("RETURN 1"));
      wasReached = true;
      return await work(graph);
    } catch (error) {
      throw error instanceof Neo4jError ? explained(error, address, wasReached) : error;
    } finally {
      await graph.driver.close();
    }
  }

  /** `work` may be called again after a passing fault. The server refuses any write in it. */
  read<Value>(work: (tx: Transaction) => Promise<Value>, timeoutMs?: number): Promise<Value> {
    return this.inSession((session) => session.executeRead(work, { timeout: timeoutMs }));
  }

  /** `work` may be called again, even after a commit whose answer was lost, so it must be safe to repeat. */
  write<Value>(work: (tx: Transaction) => Promise<Value>): Promise<Value> {
    return this.inSession((session) => session.executeWrite(work));
  }

  async inSession<Value>(work: (session: Session) => PromiseLike<Value>): Promise<Value> {
    const { bookmarkManager, address } = this;
    const session = this.driver.session({ database: address.database, fetchSize: FETCH_RECORDS, bookmarkManager });
    try {
      return await work(session);
    } finally {
      await session.close().catch(() => {});
    }
  }
}

/** Does the work on the server of `NEO4J_URI`, else on the workspace's own. */
export async function withGraph<Value>(
  home: string | undefined,
  work: (graph: Graph) => Promise<Value>,
): Promise<Value> {
  return Graph.use(await findAddress(home), work);
}

function explained(error: Neo4jError, address: Address, wasReached: boolean): InputError | SystemError {
  const { uri, username, passwordSource, database } = address;
  const code = codeOf(error) ?? "";
  if (/Security\.(Unauthorized|AuthenticationRateLimit)/.test(code)) {
    return new InputError({
      message: `Neo4j at ${uri} refused the user "${username}" with the password from ${passwordSource}. Check NEO4J_USERNAME and NEO4J_PASSWORD.`,
    });
  }
  if (code.endsWith("DatabaseNotFound") && database !== undefined) {
    return new InputError({ message: `Neo4j at ${uri} has no database "${database}". Check NEO4J_DATABASE.` });
  }
  const said = messageOf(error).split("\n")[0];
  const lost = wasReached
    ? `The connection to Neo4j at ${uri} was lost. Run the command again when the server is back.`
    : `No Neo4j server answers at ${uri}. Check that it is running, and the port and scheme of NEO4J_URI.`;
  return new SystemError({ message: code.startsWith("Neo.") ? `Neo4j at ${uri} failed: ${said}` : lost, cause: error });
}
