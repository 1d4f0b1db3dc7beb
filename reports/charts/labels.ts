import { FONT_PX } from "./svg.js";

/** Generous widths in ems, since the reader's font is not known. */
function emsOf(letter: string): number {
  if (/[ .,:;'’!|()iljtfr-]/.test(letter)) return 0.4;
  if (/[mwMW@%]/.test(letter) || letter > "\u2000") return 1.05;
  return /\p{Lu}|[<>&=+]/u.test(letter) ? 0.78 : 0.63;
}

/** One line of text, cut with an ellipsis where it would pass `widthPx`. */
export function fitted(text: string, widthPx: number): string {
  const letters = [...text.replace(/\s+/g, " ")];
  let usedPx = FONT_PX;
  const over = letters.findIndex((letter) => {
    usedPx += emsOf(letter) * FONT_PX;
    return usedPx > widthPx;
  });
  return over < 0 ? letters.join("") : `${letters.slice(0, over).join("").trimEnd()}…`;
}

const TICK = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 4 });
const SHORT_TICK = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4, notation: "compact" });

export const tickLabel = (value: number): string =>
  (Math.abs(value) >= 1e6 ? SHORT_TICK : TICK).format(value + 0).replace("-", "−");
