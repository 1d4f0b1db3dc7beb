/** Everything that a person can choose to do. Every mind chooses from this one list. */
import { codesOf } from "../base/grouping.js";

/** Ways to learn, tell and ask. A scenario can switch off any of them. */
export const TOOLS = [
  "look-around",
  "look-up",
  "call",
  "text",
  "knock",
  "ask-lift",
  "ask-bed",
  "offer-help",
  "call-emergency",
  "call-information",
] as const;

const MOVES = ["protect-home", "go-to-cellar", "go-upstairs", "evacuate", "go-home", "fetch-child", "give-up"] as const;

export const ACTS = [...TOOLS, ...MOVES] as const;
export type ActName = (typeof ACTS)[number];
export const Act = codesOf(ACTS);

/** What someone is set on. It is kept until it is met, impossible or outweighed. */
export const INTENTIONS = ["none", "evacuate", "go-home", "fetch-child", "give-lift"] as const;
export const Intention = codesOf(INTENTIONS);

export const ADVICES = ["none", "prepare", "evacuate", "go-upstairs"] as const;
export const Advice = codesOf(ADVICES);
