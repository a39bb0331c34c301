import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";

/** The pages whose address can hold a set-up. */
export const PLACES = { quiz: "/quiz", sprint: "/quiz/sprint", skills: "/quiz/skills", worksheet: "/quiz/worksheet" };

export function placePath(name: string | null | undefined): string | undefined {
  return Object.entries(PLACES).find(([place]) => place === name)?.[1];
}

/** For a button of a `PostForm` that only opens a page. A GET would put the form's owner and token in the address. */
export function openPath(place: keyof typeof PLACES): string {
  return `/quiz/open?place=${place}`;
}

export async function openPlace(c: AppContext): Promise<Response> {
  const [fields, path] = [await readFields(c), placePath(c.req.query("place"))];
  if (!path) throw malformed(c);
  return c.redirect(`${path}?${fields}`, 303);
}

export function goToPlace(c: AppContext, place: keyof typeof PLACES, fields: URLSearchParams): Response {
  return c.redirect(`${PLACES[place]}?${fields}`, 303);
}
