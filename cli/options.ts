/** Flags and arguments that several commands share. */
import * as Args from "@effect/cli/Args";
import * as Options from "@effect/cli/Options";
import * as Option from "effect/Option";

/** A flag that may be left out, as its value or undefined. */
export function optional<Value>(flag: Options.Options<Value>, description: string): Options.Options<Value | undefined> {
  return flag.pipe(Options.withDescription(description), Options.optional, Options.map(Option.getOrUndefined));
}

export const regionName = Args.text({ name: "name" }).pipe(Args.withDescription("The region's name."));

export const STORES = ["files", "neo4j"] as const;

export const store = optional(Options.choice("store", STORES), "Where regions are kept; by default files.");

export const studyFolder = Args.text({ name: "study" }).pipe(Args.withDescription("The study's folder."));
