import type { Settings } from "../../base/parameters.js";
import { joinKeys, normal, type Stream, uniform } from "../../base/random.js";
import { DAY_S, isWeekend } from "../../base/time.js";
import { NONE } from "../../region/columns.js";
import { ADULT_AGE, HouseholdKind, Mobility, Role } from "../../region/region.js";
import type { World } from "../world.js";

const NAMES = {
  workStartS: "work-start",
  workSpreadS: "work-spread",
  workLengthS: "work-length",
  worksWeekdayShare: "works-on-weekday",
  worksWeekendShare: "works-at-weekend",
  schoolStartS: "school-start",
  schoolSpreadS: "school-spread",
  schoolLengthS: "school-length",
  errandShare: "runs-errand",
  errandsFromS: "errands-from",
  errandsUntilS: "errands-until",
  errandLengthS: "errand-length",
  eveningShare: "goes-out-in-evening",
  eveningFromS: "evening-from",
  eveningUntilS: "evening-until",
  housebound: "limited-mobility-stays-in",
  drivesShare: "drives",
  setOffS: "sets-off-before",
  childAge: "child-age",
} as const;

const Draw = {
  works: 0,
  start: 1,
  errand: 2,
  errandStart: 3,
  evening: 4,
  eveningStart: 5,
  staysIn: 6,
  drives: 7,
} as const;

/** Each person's times away from home, from their imported plan or a generated routine. Nothing is stored. */
export class Outings {
  /** The outing that `findNext` found, in seconds from the start of the run. It starts when they set off. */
  site = NONE;
  startS = 0.5;
  endS = 0.5;
  byCar = false;
  private readonly settings: Settings<typeof NAMES>;
  private readonly stream: Stream;
  private afterS = 0.5;

  constructor(private readonly world: World) {
    this.settings = world.settings("daily", NAMES);
    this.stream = world.stream("outings");
  }

  /** Finds the first outing that ends after a time, within the next day or so. Returns whether there is one. */
  findNext(person: number, afterS: number): boolean {
    const { startLocalS } = this.world.setup;
    const today = Math.floor((startLocalS + afterS) / DAY_S);
    const hasPlan = this.world.stage.people.hasPlan[person] === 1;
    this.afterS = afterS;
    // Only a plan can run past midnight.
    for (let day = hasPlan ? today - 1 : today; day <= today + 1; day++) {
      const midnightS = day * DAY_S - startLocalS;
      if (hasPlan ? this.fromPlan(person, midnightS) : this.fromRoutine(person, day, midnightS)) return true;
    }
    return false;
  }

  private offer(site: number, startS: number, endS: number, byCar: boolean): boolean {
    if (site === NONE || Math.ceil(endS) <= this.afterS) return false;
    this.site = site;
    this.startS = Math.ceil(startS - this.settings.setOffS);
    this.endS = Math.ceil(endS);
    this.byCar = byCar;
    return true;
  }

  private fromPlan(person: number, midnightS: number): boolean {
    const { visits, sites } = this.world.stage;
    for (let at = visits.offsets[person]; at < visits.offsets[person + 1]; at++) {
      const site = sites.firstPlace + visits.place[at];
      if (this.offer(site, midnightS + visits.startS[at], midnightS + visits.endS[at], visits.byCar[at] === 1))
        return true;
    }
    return false;
  }

  private fromRoutine(person: number, day: number, midnightS: number): boolean {
    const { settings, stream } = this;
    const { people, households, sites, neighbourhoods } = this.world.stage;
    if (households.kind[people.household[person]] !== HouseholdKind.private) return false;
    const key = joinKeys(people.key[person], day);
    const daySite = people.dayPlace[person] === NONE ? NONE : sites.firstPlace + people.dayPlace[person];
    const role = daySite === NONE ? Role.none : people.role[person];
    const attends = role === Role.pupil && !isWeekend(day);
    if (attends) {
      const startS = midnightS + settings.schoolStartS + settings.schoolSpreadS * normal(stream, key, Draw.start);
      if (this.offer(daySite, startS, startS + settings.schoolLengthS, false)) return true;
    }
    if (people.age[person] < ADULT_AGE || this.mindsChild(person, day)) return false;
    const drives = uniform(stream, people.key[person], Draw.drives) < settings.drivesShare;
    const worksShare = isWeekend(day) ? settings.worksWeekendShare : settings.worksWeekdayShare;
    const works = role === Role.worker && uniform(stream, key, Draw.works) < worksShare;
    if (works) {
      const startS = midnightS + settings.workStartS + settings.workSpreadS * normal(stream, key, Draw.start);
      if (this.offer(daySite, startS, startS + settings.workLengthS, drives)) return true;
    }
    if (people.mobility[person] === Mobility.limited && uniform(stream, key, Draw.staysIn) < settings.housebound)
      return false;
    const errandSite = neighbourhoods.errandSite[neighbourhoods.ofSite[people.home[person]]];
    if (!works && !attends && uniform(stream, key, Draw.errand) < settings.errandShare) {
      const { errandsFromS, errandsUntilS } = settings;
      const startS = midnightS + errandsFromS + (errandsUntilS - errandsFromS) * uniform(stream, key, Draw.errandStart);
      if (this.offer(errandSite, startS, startS + settings.errandLengthS, drives)) return true;
    }
    if (uniform(stream, key, Draw.evening) >= settings.eveningShare) return false;
    const { eveningFromS, eveningUntilS } = settings;
    const startS = midnightS + eveningFromS + (eveningUntilS - eveningFromS) * uniform(stream, key, Draw.eveningStart);
    return this.offer(errandSite, startS, startS + settings.errandLengthS, drives);
  }

  /** One adult stays in with a young child who has no school that day: one with no job if there is one. */
  private mindsChild(person: number, day: number): boolean {
    const { people, households } = this.world.stage;
    const { offsets, rows } = households.members;
    const household = people.household[person];
    let [needed, carer] = [false, NONE];
    for (let at = offsets[household]; at < offsets[household + 1]; at++) {
      const member = rows[at];
      const atSchool = people.role[member] === Role.pupil && people.dayPlace[member] !== NONE && !isWeekend(day);
      needed ||= people.age[member] < this.settings.childAge && !atSchool;
      if (people.age[member] >= ADULT_AGE && (carer === NONE || people.role[carer] !== Role.none)) carer = member;
    }
    return needed && carer === person;
  }
}
