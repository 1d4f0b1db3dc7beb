/** Simulated time is whole seconds from a scenario's start. Local dates are read as if in UTC, so no time zone enters. */

export const MINUTE_S = 60;
export const HOUR_S = 3600;
export const DAY_S = 86400;

const AMOUNT = String.raw`(\d+(?:\.\d+)?)`;
const SPAN = new RegExp(`^(?:${AMOUNT}d)?(?:${AMOUNT}h)?(?:${AMOUNT}m(?:in)?)?(?:${AMOUNT}s)?$`);
const LOCAL = /^(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/;

/** Seconds in a span such as `90s` or `6h30m`, or undefined when the text is not one. */
export function parseSpanS(text: string): number | undefined {
  const compact = text.replaceAll(" ", "");
  const parts = compact === "" ? null : SPAN.exec(compact);
  if (parts === null) return undefined;
  return [DAY_S, HOUR_S, MINUTE_S, 1].reduce((total, unitS, at) => total + unitS * Number(parts[at + 1] ?? 0), 0);
}

/** Seconds since 1970 of a local date and time such as `2027-07-14 18:00`, or undefined when there is no such moment. */
export function parseLocalS(text: string): number | undefined {
  const parts = LOCAL.exec(text.trim());
  if (parts === null) return undefined;
  const [year, month, day, hour, minute, second] = parts.slice(1).map((part) => Number(part ?? 0));
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && minute < 60 && second < 60;
  return exists ? date.getTime() / 1000 : undefined;
}

/** `2027-07-14 18:00`. */
export function formatLocal(localS: number): string {
  return new Date(localS * 1000).toISOString().slice(0, 16).replace("T", " ");
}

/** `6 h 30 min`. */
export function formatSpan(spanS: number): string {
  const totalS = Math.round(spanS);
  const amounts = [Math.floor(totalS / HOUR_S), Math.floor((totalS % HOUR_S) / MINUTE_S), totalS % MINUTE_S];
  const parts = ["h", "min", "s"].flatMap((unit, at) => (amounts[at] > 0 ? [`${amounts[at]} ${unit}`] : []));
  return parts.join(" ") || "0 min";
}

/** `day` counts from 1 January 1970, a Thursday. */
export function isWeekend(day: number): boolean {
  return (((day + 3) % 7) + 7) % 7 >= 5;
}
