import { Svg } from "../charts/svg.js";

type Part = string | Html | Svg | undefined | readonly Part[];

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

function markupOf(part: Part): string {
  if (part === undefined) return "";
  if (typeof part === "string") return part.replace(/[&<>"']/g, (sign) => ESCAPES[sign]);
  return part instanceof Html || part instanceof Svg ? part.markup : part.map(markupOf).join("");
}

/** Markup that only the `html` template can make, so that no string reaches a page unescaped. */
export class Html {
  private constructor(readonly markup: string) {}

  static template(literals: TemplateStringsArray, ...parts: readonly Part[]): Html {
    return new Html(literals.map((literal, at) => literal + markupOf(parts[at])).join(""));
  }
}

export const html = Html.template;
