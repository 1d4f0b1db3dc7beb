import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { REPORT_FORMATS } from "../reports/formats.js";
import { attempt } from "../src/base/attempt.js";
import { optional, studyFolder } from "./options.js";

export const reportCommand = Command.make(
  "report",
  { folder: studyFolder, format: optional(Options.choice("format", REPORT_FORMATS), "By default html.") },
  ({ folder, format }) =>
    attempt(async () => {
      const { writeReport } = await import("../index.js");
      for (const path of await writeReport(folder, { format })) console.log(path);
    }),
).pipe(Command.withDescription("Write a finished study's report again, into its folder."));
