import iconv from "iconv-lite";

/** The text of a small file, as editors save it: UTF-8, UTF-16 with its mark, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  if (["fffe", "feff"].includes(bytes.toString("hex", 0, 2))) return iconv.decode(bytes, "utf-16");
  const text = iconv.decode(bytes, "utf8");
  return text.includes("\uFFFD") ? iconv.decode(bytes, "windows-1252") : text;
}
