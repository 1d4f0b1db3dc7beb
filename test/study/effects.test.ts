/** Effects that must emerge, on paired replicates in a generated town of 4,000 people. No policy's name means anything to the model. */
import { beforeAll, describe, expect, it } from "vitest";
import { difference } from "../../src/study/estimates.js";
import { openStudy } from "../../src/study/finished.js";
import { scratch } from "../support/command.js";
import { floodOn, summaryOf, warning } from "../support/studies.js";

const here = scratch();
const evening = { ...floodOn("town"), start: "2027-07-14 16:00", duration: "12h", replicates: 10 };
const run = (name, scenario) => summaryOf(here, name, { ...evening, ...scenario }).policies;
const perExposed = (group, metric) => group.difference[metric].mean / group.metrics.exposed.mean;

beforeAll(() => here.succeed("synth", "town", "--people", "4000", "--out", "town"));

it("the same flood kills more at 03:00 than at 15:00", async () => {
  const deathsFrom = async (name, start) => {
    run(name, { start, duration: "8h", events: [warning("3h30m", { channels: ["app", "radio", "siren"] })] });
    return (await openStudy(here.path(name))).runs[0].map(({ metrics }) => metrics.deaths);
  };
  const [night, day] = [await deathsFrom("night", "2027-07-13 23:00"), await deathsFrom("day", "2027-07-14 11:00")];
  expect(difference(night, day).meanLow).toBeGreaterThan(0);
});

describe("with a warning two hours ahead", () => {
  const rumour = { at: "2h10m", rumour: { says: "calm", area: "riverside", reach: 0.8 } };
  let policies;
  beforeAll(() => {
    policies = run("warned", {
      events: [warning("2h", { channels: ["cell-broadcast"] })],
      groups: { alone: "ties == 0", connected: "ties > 0 and household_size == 1" },
      policies: {
        a: { events: [{ at: "1h", outage: { of: "mobile" } }] },
        b: { events: [rumour] },
        c: { events: [rumour, warning("2h50m", { channels: ["cell-broadcast"] })] },
        d: { events: [{ at: "2h", "send-buses": { buses: 3, area: "riverside" } }] },
        e: { services: { register: { helpers: 10 } } },
      },
    });
  });

  it("a mobile outage lowers warned", () => {
    expect(policies.a.difference.warned.meanHigh).toBeLessThan(0);
  });

  it("a calming rumour lowers evacuated, and a correction restores part of it", () => {
    const [rumoured, corrected] = [policies.b, policies.c].map((policy) => policy.difference.evacuated);
    expect(rumoured.meanHigh).toBeLessThan(0);
    expect(corrected.meanLow).toBeGreaterThan(rumoured.meanHigh);
  });

  it("people who live alone are warned less often when they have no ties", () => {
    const warnedShare = (group) =>
      policies.baseline.groups[group].metrics.warned.mean / policies.baseline.groups[group].metrics.exposed.mean;
    expect(warnedShare("group:alone")).toBeLessThan(warnedShare("group:connected") - 0.05);
  });

  it("buses help households without a car more than others", () => {
    const { "car:none": without, "car:some": others } = policies.d.groups;
    expect(without.difference.evacuated.meanLow).toBeGreaterThan(0);
    expect(perExposed(without, "evacuated")).toBeGreaterThan(2 * perExposed(others, "evacuated"));
  });

  it("help from the register lowers deaths among people with limited mobility", () => {
    expect(policies.e.groups["mobility:limited"].difference.deaths.meanHigh).toBeLessThan(0);
  });
});

describe("with no warning", () => {
  let policies;
  beforeAll(() => {
    const boats = (teams) => ({ services: { rescue: { teams } } });
    policies = run("unwarned", {
      services: { "call-centre": { operators: 4 }, rescue: { teams: 0 } },
      policies: { a: { services: { "call-centre": { operators: 2 } } }, b: boats(3), c: boats(6), d: boats(9) },
    });
  });

  it("half the operators make waits longer, and more callers give up", () => {
    const [full, half] = [policies.baseline, policies.a].map(({ services }) => services["call-centre"]);
    expect(half.meanWaitS.mean).toBeGreaterThan(1.5 * full.meanWaitS.mean);
    expect(half.unmet.mean).toBeGreaterThan(1.5 * full.unmet.mean);
  });

  it("more boats rescue more, with falling returns", () => {
    const rescued = ["baseline", "b", "c", "d"].map((name) => policies[name].metrics.rescued.mean);
    const gains = rescued.slice(1).map((count, at) => count - rescued[at]);
    expect(gains[2]).toBeGreaterThan(0);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  });
});
