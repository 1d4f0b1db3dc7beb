import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { attempt } from "../src/base/attempt.js";
import { optional, studyFolder } from "./options.js";

const STEP_WIDTH = "intention".length;

export const explainCommand = Command.make(
  "explain",
  {
    folder: studyFolder,
    person: Args.text({ name: "person" }).pipe(Args.withDescription("Their id in the input.")),
    policy: optional(Options.text("policy"), "By default the baseline."),
    replicate: optional(Options.integer("replicate"), "From 1, which is the default."),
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
