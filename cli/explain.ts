import * as Command from "@effect/cli/Command";

import { attempt } from "../src/base/attempt.js";
import { personId, runFlags, studyFolder } from "./options.js";

const STEP_WIDTH = "intention".length;

export const explainCommand = Command.make(
  "explain",
  {
    folder: studyFolder,
    person: personId,
    ...runFlags,
  },
  ({ folder, person, ...options }) =>
    attempt(async () => {
      const { explain } = await import("../index.js");
      const { policy, replicate, about, timeline } = await explain(folder, person, options);
      console.log(`${person} under ${policy}, replicate ${replicate}\n${about}\n`);
      for (const [at, { time, step, text }] of timeline.entries()) {
        const shownTime = time === timeline[at - 1]?.time ? " ".repeat(time.length) : time;
        console.log(`${shownTime}  ${step.padEnd(STEP_WIDTH)}  ${text}`);
      }
    }),
).pipe(Command.withDescription("Tell what one person met, believed, felt and did in one run."));
