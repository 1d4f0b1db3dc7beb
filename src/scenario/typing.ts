/** What word processors and web pages do to the text of a scenario. */
import { type Document, Scalar, visit } from "yaml";
import { refuse } from "../base/errors.js";

const OPENING = "“„‘‚«";
const CLOSING = "”“’‘»";
const QUOTED = new RegExp(`^[${OPENING}]([^${OPENING}”»]*)[${CLOSING}]$`);
const UNCLOSED = new RegExp(`^[${OPENING}][^${CLOSING}]*$`);

/** YAML takes only plain spaces for indents and after its marks, and a lone carriage return for no line's end. */
export function withPlainSpaces(text: string): string {
  return text
    .replace(/\r+\n?/g, "\n")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/(?<=^|[:,[{-])[ \u00a0\u2007\u202f]+/gm, (spaces) => " ".repeat(spaces.length));
}

/** Drops curly quotes and stray spaces around keys and values, and keeps the leading zeros of an id. */
export function tidyScalars(document: Document, placeOf: (offset: number) => string): void {
  visit(document, {
    Scalar(_, node) {
      const isPlain = node.type === Scalar.PLAIN;
      if (isPlain && /^0\d+$/.test(node.source ?? "")) node.value = node.source;
      if (typeof node.value !== "string") return;
      if (isPlain && UNCLOSED.test(node.value)) {
        refuse(`${placeOf(node.range?.[0] ?? 0)}: curly quotes do not hold a text together. Write straight ones (").`);
      }
      node.value = (isPlain ? node.value.replace(QUOTED, "$1") : node.value).trim();
    },
  });
}

/** The likely cause of a YAML error on this line, as a sentence to add. */
export function causeIn(line: string): string {
  if (/^\s*\t/.test(line)) return " Indent with spaces, not tabs.";
  if (line.startsWith("```")) return " Remove the lines of backticks around the scenario.";
  return /[“”„‘’]/.test(line) ? ' Write straight quotes ("), not curly ones.' : "";
}
