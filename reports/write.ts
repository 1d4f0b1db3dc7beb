import { resolve } from "node:path";
import { refuse, suggest } from "../src/base/errors.js";
import { writeWhole } from "../src/base/files.js";
import type { FinishedStudy } from "../src/study/finished.js";
import { composeReport } from "./compose.js";
import { REPORT_FORMATS, type ReportFormat } from "./formats.js";
import { htmlPage } from "./html/page.js";

const WRITERS: Record<ReportFormat, (study: FinishedStudy) => string> = {
  html: (study) => htmlPage(composeReport(study)),
};

/** Writes into the study's folder, and returns the paths written. */
export async function writeReportFiles(study: FinishedStudy, format: ReportFormat): Promise<string[]> {
  if (!REPORT_FORMATS.includes(format))
    refuse(`There is no report format "${format}". ${suggest(String(format), REPORT_FORMATS)}`);
  const path = resolve(study.folder.path, `report.${format}`);
  await writeWhole(path, WRITERS[format](study));
  return [path];
}
