import { readdirSync, readFileSync } from "node:fs";
import { hashContent } from "../base/files.js";
import { shippedPath } from "../base/knowledge.js";

const MODEL_FOLDERS = [
  ...["base", "hazard", "mind", "world", "generative", "study"].map((layer) => `dist/src/${layer}`),
  "knowledge",
];

/** A hash of the code and knowledge that decide a run, so that runs of different models are never mixed in a study. */
export function modelFingerprint(): string {
  const files = MODEL_FOLDERS.flatMap((folder) =>
    readdirSync(shippedPath(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(js|yaml)$/.test(file))
      .sort()
      .map((file) => shippedPath(folder, file)),
  );
  return hashContent(files.map((file) => readFileSync(file)));
}
