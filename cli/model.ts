import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { attempt, SystemError } from "../src/base/attempt.js";
import { optional, personId, runFlags, studyFolder } from "./options.js";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const check = Command.make(
  "check",
  { model: Options.text("model").pipe(Options.withDescription("Its name on the server.")) },
  ({ model }) =>
    attempt(async () => {
      const { checkModel } = await import("../index.js");
      const { questions, shareValid, leaves, changes, faults } = await checkModel(model);
      console.log(`${model}: ${percent(shareValid)} of ${questions} answers were usable at the first try`);
      console.log(
        `Chose to leave: ${Object.entries(leaves)
          .map(([cue, share]) => `${cue} ${percent(share)}`)
          .join(", ")}`,
      );
      console.log(
        `Choices changed by: ${Object.entries(changes)
          .map(([change, share]) => `${change} ${percent(share)}`)
          .join(", ")}`,
      );
      if (faults.length > 0) throw new SystemError({ message: `${model} failed the exam: ${faults.join("; ")}.` });
      console.log("Passed.");
    }),
).pipe(Command.withDescription("Give a language model a short exam, before spending more on it."));

export const modelCommand = Command.make("model").pipe(
  Command.withDescription("Language models."),
  Command.withSubcommands([check]),
);

export const interviewCommand = Command.make(
  "interview",
  {
    folder: studyFolder,
    person: personId,
    question: Args.text({ name: "question" }),
    ...runFlags,
    model: optional(Options.text("model"), "By default the study's own."),
  },
  ({ folder, person, question, ...options }) =>
    attempt(async () => {
      const { interview } = await import("../index.js");
      const { answer, evidence } = await interview(folder, person, question, options);
      if (answer === null) throw new SystemError({ message: "The model gave no usable answer." });
      console.log(`${person} (model-written): ${answer}\nIt cites the memory: ${evidence}`);
    }),
).pipe(Command.withDescription("Ask someone in a finished study a question. It changes nothing."));

export const transcriptCommand = Command.make(
  "transcript",
  { folder: studyFolder, ...runFlags },
  ({ folder, ...options }) =>
    attempt(async () => {
      const { transcript } = await import("../index.js");
      console.log(JSON.stringify(await transcript(folder, options), null, 2));
    }),
).pipe(Command.withDescription("Print, as JSON, every line that the model wrote for conversations in one run."));
