import { counted, whole } from "../../src/base/words.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { List, Section } from "../document.js";
import { type Option, optionsOf } from "../figures/options.js";
import { contentsOf, overridesOf, parameterInWords } from "../wording/script.js";
import { inWords, METRIC_TERMS } from "../wording/terms.js";

const HASH_DIGITS = 12;

const READING = {
  Replicate:
    "One run of the event, with its own luck and its own draw of each uncertain parameter. A figure is the mean of the replicates.",
  Range:
    "The 5th to the 95th percentile of the replicates: how the event might turn out. More replicates do not narrow it.",
  "90% interval": "How well a mean is known, by Student’s t. More replicates narrow it.",
  Change: "A policy minus the baseline in the same replicate. It is clear when its interval does not hold zero.",
  "Jonkman’s area estimate":
    "Deaths by mortality functions fitted to past floods (Jonkman 2007), from the depth, speed and rate of rise at each home. It ignores floors and rescue, and serves as a check on the model’s own toll.",
};

const list = (title: string, items: List["items"]): List => ({ kind: "list", title, items });

function contents([baseline, ...policies]: readonly Option[]): List {
  const { setup } = baseline.planned;
  const usual = "Any service that is not named has its default size.";
  return list("What the baseline and each policy contain", [
    {
      term: baseline.title,
      text: [
        ...(setup.events.length > 0 ? [] : ["No official warning or other event."]),
        ...contentsOf(setup),
        usual,
      ].join(" "),
    },
    ...policies.map(({ title, planned }) => {
      const added = contentsOf(planned.setup, setup);
      return {
        term: title,
        text:
          added.length > 0 ? `As the baseline, with these changes. ${added.join(" ")}` : "The same as the baseline.",
      };
    }),
  ]);
}

function overrides([baseline, ...policies]: readonly Option[]): List {
  const { setup } = baseline.planned;
  const items = [
    ...overridesOf(setup).map(([name, parameter]) => ({ name, parameter, where: "" })),
    ...policies.flatMap(({ tag, planned }) =>
      overridesOf(planned.setup, setup).map(([name, parameter]) => ({
        name,
        parameter,
        where: `, under policy ${tag}`,
      })),
    ),
  ].map(({ name, parameter, where }) => ({
    term: name + where,
    text: `${parameterInWords(parameter)}. ${parameter.about}`,
  }));
  return list("Parameters that the scenario set", items.length > 0 ? items : [{ text: "None." }]);
}

function limits({ planned }: Option): List {
  const parameters = Object.values(planned.setup.parameters);
  const assumed = parameters.filter(({ source }) => /^assumption/i.test(source)).length;
  return list("Limits", [
    {
      text: `Behaviour parameters are mostly assumptions. Of all ${whole(parameters.length)} parameters, ${whole(assumed)} have no source.`,
    },
    {
      text: "The model has not been validated against real events. Before relying on the order of the policies, see whether it holds under other timings of the flood.",
    },
    {
      text: "Ranges carry chance and the stated spread of the parameters. They leave out errors in the flood map, its timing, the population and the model’s own form.",
    },
    {
      text: "The study is of one event at one time of day. It says nothing of how likely that event is, so costs cannot be weighed against lives from it alone.",
    },
  ]);
}

function repeating({ summary: { seed, replicates, region, mind }, folder: { index } }: FinishedStudy): List {
  const [regionHash, planHash, modelHash] = [index.region, index.plan, index.model].map((hash) =>
    hash.slice(0, HASH_DIGITS),
  );
  return list("To repeat this study", [
    {
      term: "Runs",
      text: `Seed ${seed}, ${counted(replicates, "replicate")} of each policy, with the “${mind.kind}” mind.`,
    },
    {
      term: "Region",
      text: `${counted(region.people, "person", "people")} loaded, in ${counted(region.households, "household")}; ${counted(region.buildings, "building")}; ${whole(region.roadKm)} km of road.`,
    },
    { term: "Fingerprints", text: `Region ${regionHash}, scenario ${planHash}, model ${modelHash}.` },
  ]);
}

export function annex(study: FinishedStudy): Section {
  const options = optionsOf(study);
  const inferences = study.summary.region.inferences.map(({ attribute, rule }) => ({
    term: inWords(attribute),
    text: rule,
  }));
  const blocks = [
    limits(options[0]),
    contents(options),
    overrides(options),
    list(
      "How to read the figures",
      Object.entries(READING).map(([term, text]) => ({ term, text })),
    ),
    list(
      "What each outcome counts",
      Object.values(METRIC_TERMS).map(({ label, meaning }) => ({ term: label, text: meaning })),
    ),
    list("What the input lacked, and how it was inferred", inferences.length > 0 ? inferences : [{ text: "Nothing." }]),
    repeating(study),
  ];
  return { id: "annex", title: "Annex", blocks };
}
