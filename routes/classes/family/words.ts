import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import type { TermClass } from "../term/tables.ts";

/** A family is a class in other words. From here on, this request's pages use them. */
export function speakTo(c: AppContext, { isFamily }: Pick<TermClass, "isFamily">): void {
  if (!isFamily) return;
  const locale = localeOf(c), { words } = locale;
  c.set("locale", { ...locale, words: overlaid(words, words.family.instead) });
}

/** `base`, with the entries of `other` in the place of its own, at any depth. */
function overlaid<T>(base: T, other: unknown): T {
  if (typeof other !== "object") return other as T;
  const entries = Object.entries(other!).map(([name, value]) => [name, overlaid(base[name as keyof T], value)]);
  return { ...base, ...Object.fromEntries(entries) };
}
