/**
 * Confines a query to one version of one region, by asking for its id in every node pattern. Neo4j Community has no
 * access rules that could do it. The guard then checks the server's plan, in case a pattern was missed here.
 */
import { isName, keywordAt, markAt, type Token, tokensOf } from "./tokens.js";

export const VERSION_PARAMETER = "townsfolk";
const ENTRY = `townsfolk: $${VERSION_PARAMETER}`;

const SUBQUERIES = new Set(["EXISTS", "COUNT", "COLLECT"]);
const PATH_FUNCTIONS = new Set(["SHORTESTPATH", "ALLSHORTESTPATHS"]);
const AFTER_PATTERNS = new Set([
  "WHERE",
  "RETURN",
  "WITH",
  "UNWIND",
  "CALL",
  "UNION",
  "USING",
  "ORDER",
  "LIMIT",
  "SKIP",
]);

/** For each opening bracket, the place of the one that closes it. */
function pairBrackets(tokens: readonly Token[]): Map<number, number> {
  const closing = new Map<number, number>();
  const open: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (/[([{]/.test(markAt(tokens, at))) open.push(at);
    else if (/[)\]}]/.test(markAt(tokens, at))) closing.set(open.pop() ?? -1, at);
  }
  return closing;
}

class NodeFinder {
  /** The opening bracket of each node pattern. */
  readonly nodes = new Set<number>();
  private readonly closing: Map<number, number>;

  constructor(private readonly tokens: readonly Token[]) {
    this.closing = pairBrackets(tokens);
    this.walk(0, tokens.length, false);
  }

  endOf(bracket: number): number {
    return this.closing.get(bracket) ?? bracket;
  }

  private walk(from: number, to: number, startsInPattern: boolean): void {
    const { tokens } = this;
    let inPattern = startsInPattern;
    for (let at = from; at < to; at++) {
      const keyword = keywordAt(tokens, at);
      if (keyword === "MATCH") inPattern = true;
      else if (AFTER_PATTERNS.has(keyword)) inPattern = false;
      if (!this.closing.has(at)) continue;
      this.walk(at + 1, this.endOf(at), this.holdsPattern(at, inPattern));
      at = this.endOf(at);
    }
  }

  /** Whether a whole pattern starts inside this bracket. A bracket that is a node is noted. */
  private holdsPattern(at: number, inPattern: boolean): boolean {
    const { tokens } = this;
    const before = keywordAt(tokens, at - 1);
    if (markAt(tokens, at) === "{") return SUBQUERIES.has(before);
    if (markAt(tokens, at) !== "(") return false;
    if (PATH_FUNCTIONS.has(before)) return true;
    const isNamedPath = isName(tokens[at + 1]) && markAt(tokens, at + 2) === "=";
    if (inPattern && (markAt(tokens, at + 1) === "(" || isNamedPath)) return true;
    const next = this.nodeAfterRelationship(this.endOf(at) + 1);
    if (inPattern || next !== undefined) this.nodes.add(at);
    if (next !== undefined) this.nodes.add(next);
    return false;
  }

  /** Where `-[...]->` or the like starts at `from`, the bracket that follows it. */
  private nodeAfterRelationship(from: number): number | undefined {
    let at = from;
    const takes = (mark: string): boolean => markAt(this.tokens, at) === mark && ++at > 0;
    takes("<");
    if (!takes("-")) return undefined;
    if (markAt(this.tokens, at) === "[") at = this.endOf(at) + 1;
    if (!takes("-")) return undefined;
    takes(">");
    return markAt(this.tokens, at) === "(" ? at : undefined;
  }
}

/** The query must be valid Cypher. */
export function confined(cypher: string): string {
  const tokens = tokensOf(cypher);
  const finder = new NodeFinder(tokens);
  const insertions = [...finder.nodes].map((node) => {
    // Properties stand after the variable and the labels, and before any WHERE.
    let at = node + 1;
    while (at < finder.endOf(node) && markAt(tokens, at) !== "{" && keywordAt(tokens, at) !== "WHERE")
      at = finder.endOf(at) + 1;
    if (markAt(tokens, at) !== "{") return { offset: tokens[at].start, text: ` {${ENTRY}} ` };
    const end = finder.endOf(at);
    return { offset: tokens[end].start, text: end === at + 1 ? ENTRY : `, ${ENTRY}` };
  });
  return insertions
    .sort((a, b) => b.offset - a.offset)
    .reduce((query, { offset, text }) => query.slice(0, offset) + text + query.slice(offset), cypher);
}
