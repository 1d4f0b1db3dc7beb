/** Streams an XML file, gzipped or not. No DTD is read and no entity that it defines is expanded. */
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import iconv from "iconv-lite";
import { SaxesParser } from "saxes";
import { InputError, messageOf, refuse } from "../../base/errors.js";
import { limitUnpacking } from "../tables/bytes.js";
import type { Source } from "./source.js";

const DEEPEST_NESTING = 64;

export interface XmlReader {
  /** The name that the outermost element must have, and what to say when it has another. */
  readonly root: string;
  readonly wanted: string;
  open(name: string, attributes: Readonly<Record<string, string>>, line: number): void;
  /** `text` is what stood between the last tag and this one. */
  close(name: string, text: string): void;
}

function encodingOf(head: Buffer): string {
  if (head[0] === 0xff || head[0] === 0xfe) return "utf-16";
  const declared = /^<\?xml[^>]*encoding=["']([^"']+)/.exec(head.toString("latin1", 0, 200))?.[1];
  return declared !== undefined && !/^utf/i.test(declared) && iconv.encodingExists(declared) ? declared : "utf-8";
}

export async function readXml(source: Source, reader: XmlReader): Promise<void> {
  const parser = new SaxesParser();
  let started = false;
  let text = "";
  let depth = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (!started && name !== reader.root) {
      refuse(
        `${source.title} is not ${reader.wanted}: it begins with <${name}>, not <${reader.root}>. Check the path.`,
      );
    }
    if (++depth > DEEPEST_NESTING)
      refuse(`${source.title} nests elements more than ${DEEPEST_NESTING} deep. Check the file.`);
    started = true;
    text = "";
    reader.open(name, attributes, parser.line);
  });
  const addText = (part: string): void => {
    text += part;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", ({ name }) => {
    depth--;
    reader.close(name, text.trim());
  });
  const { size } = await stat(source.path);
  let unpacked = 0;
  const file = createReadStream(source.path);
  // A failure of the file or of the unpacking surfaces in the loop below.
  const bytes = source.format === "gzip" ? pipeline(file, createGunzip(), () => {}) : file;
  try {
    let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
    for await (const chunk of bytes) {
      unpacked += chunk.length;
      if (source.format === "gzip") limitUnpacking(source.path, size, unpacked);
      const isFirst = decoder === undefined;
      decoder ??= iconv.getDecoder(encodingOf(chunk));
      parser.write(isFirst ? decoder.write(chunk).trimStart() : decoder.write(chunk));
    }
    parser.close();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = messageOf(error)
      .replace(/^(\d+):\d+: /, "at line $1, ")
      .replace(/\.$/, "");
    refuse(`${source.title} cannot be read as ${reader.wanted}: ${reason}. Export or download it again.`);
  }
}
