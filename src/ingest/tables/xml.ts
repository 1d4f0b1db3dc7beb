/** XML as a stream of elements. No DTD is fetched and no declared entity is expanded. */
import { SaxesParser } from "saxes";
import { refuse } from "../../base/errors.js";
import type { TextFile } from "./text.js";

const DEEPEST_NESTING = 64;

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  readonly line: number;
  text: string;
}

export const isXml = ({ head }: TextFile): boolean => /^\s*<[?!A-Za-z]/.test(head);

export const childrenNamed = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

/** A copy that does not keep alive the chunk of the file that `text` was cut from. */
export const detached = (text: string): string => Buffer.from(text).toString();

/** Gives each child of the root to `take`, whole, and keeps none. `roots` are the names that the root may have. */
export async function readXml(
  file: TextFile,
  expected: { readonly roots: readonly string[]; readonly kind: string },
  take: (element: XmlElement) => void,
): Promise<void> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let linesAbove = 0;
  const line = (): number => parser.line + linesAbove;
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    const mend = cause.includes("entity")
      ? "Entities are never expanded: write the text out, and & as &amp;."
      : "Check that the file is whole.";
    refuse(`${file.path}, line ${line()}: the XML is not well formed (${cause}). ${mend}`);
  });
  parser.on("opentag", (tag) => {
    const name = tag.name.slice(tag.name.indexOf(":") + 1);
    if (open.length === 0 && !expected.roots.includes(name)) {
      refuse(`${file.path} holds <${name}>, not ${expected.kind}. Name a file whose root is <${expected.roots[0]}>.`);
    }
    if (open.length === DEEPEST_NESTING) {
      refuse(`${file.path}, line ${line()}: elements nest more than ${DEEPEST_NESTING} deep. Check the file.`);
    }
    open.push({ name, attributes: tag.attributes, children: [], line: line(), text: "" });
  });
  const addText = (text: string): void => {
    if (open.length > 1) open[open.length - 1].text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    const element = open.pop() as XmlElement;
    if (open.length === 1) take(element);
    else open.at(-1)?.children.push(element);
  });
  let hasBegun = false;
  for await (const chunk of file.chunks()) {
    // Editors leave blank lines above the declaration, which XML forbids.
    const text: string = hasBegun ? chunk : chunk.trimStart();
    linesAbove += chunk.slice(0, chunk.length - text.length).split("\n").length - 1;
    hasBegun ||= text !== "";
    parser.write(text);
  }
  parser.close();
}
