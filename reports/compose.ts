import { formatLocal, formatSpan } from "../src/base/time.js";
import { counted } from "../src/base/words.js";
import type { FinishedStudy } from "../src/study/finished.js";
import type { Report, Section } from "./document.js";
import { annex } from "./sections/annex.js";
import { comparison } from "./sections/comparison.js";
import { course } from "./sections/course.js";
import { firstPage } from "./sections/first-page.js";
import { groups } from "./sections/groups.js";
import { maps } from "./sections/maps.js";
import { response } from "./sections/response.js";
import { services } from "./sections/services.js";

/** In reading order. A section with no blocks has nothing to say about this study, and is left out. */
const SECTIONS: readonly ((study: FinishedStudy) => Section)[] = [
  firstPage,
  comparison,
  maps,
  course,
  groups,
  response,
  services,
  annex,
];

export function composeReport(study: FinishedStudy): Report {
  const { plan, summary } = study;
  return {
    title: plan.name,
    subtitle: [
      `Region: ${plan.regionName}${plan.region.fictional ? " (fictional)" : ""}`,
      `${formatSpan(plan.durationS)} from ${formatLocal(plan.startLocalS)}`,
      counted(summary.replicates, "replicate"),
    ].join(" · "),
    sections: SECTIONS.map((section) => section(study)).filter(({ blocks }) => blocks.length > 0),
  };
}
