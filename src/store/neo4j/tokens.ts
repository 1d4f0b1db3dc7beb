/** Cypher cut into words and marks, so that text in quotes and comments is never taken for either. */

export interface Token {
  /** `name` is a name in backticks, which is never a keyword. */
  readonly kind: "word" | "name" | "text" | "mark";
  /** Without backticks. */
  readonly text: string;
  readonly start: number;
}

const TOKEN =
  /\s+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/|('(?:\\[\s\S]|[^'\\])*'|"(?:\\[\s\S]|[^"\\])*")|((?:`[^`]*`)+)|([\p{L}\p{N}\p{M}_]+)|([\s\S])/gu;

export function tokensOf(cypher: string): Token[] {
  return [...cypher.matchAll(TOKEN)].flatMap(({ 1: text, 2: name, 3: word, 4: mark, index: start }): Token[] => {
    if (text !== undefined) return [{ kind: "text", text, start }];
    if (name !== undefined) return [{ kind: "name", text: name.slice(1, -1).replaceAll("``", "`"), start }];
    if (word !== undefined) return [{ kind: "word", text: word, start }];
    return mark === undefined ? [] : [{ kind: "mark", text: mark, start }];
  });
}

export const isName = (token: Token | undefined): boolean => token?.kind === "word" || token?.kind === "name";
export const markAt = (tokens: readonly Token[], at: number): string =>
  tokens[at]?.kind === "mark" ? tokens[at].text : "";

/** The word in capitals, or "" where it is a property, a label, a parameter or a key. */
export function keywordAt(tokens: readonly Token[], at: number): string {
  const isPlain = !/[.:$]/.test(markAt(tokens, at - 1)) && markAt(tokens, at + 1) !== ":";
  return tokens[at]?.kind === "word" && isPlain ? tokens[at].text.toUpperCase() : "";
}

/** The names after `$`. */
export function parametersIn(tokens: readonly Token[]): string[] {
  return [
    ...new Set(tokens.filter((token, at) => isName(token) && markAt(tokens, at - 1) === "$").map(({ text }) => text)),
  ];
}

/** Every name, with its namespace, that stands before a bracket. Keywords are among them. */
export function callsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token, at) => {
    if (!isName(token) || markAt(tokens, at + 1) !== "(") return [];
    const parts = [token.text];
    for (let dot = at - 1; markAt(tokens, dot) === "." && isName(tokens[dot - 1]); dot -= 2)
      parts.unshift(tokens[dot - 1].text);
    return [parts.join(".")];
  });
}
