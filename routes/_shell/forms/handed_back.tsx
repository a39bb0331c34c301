// A form that cannot be acted on yet comes back as hidden fields, on a page at the address that it was posted to.
// Sent again from there, it must count as it would have the first time.
import type { VNode } from "preact";
import type { AppContext } from "../context.ts";
import { previousPage } from "../visitor/previous_page.ts";
import { HiddenFields } from "./fields.tsx";

const FROM_FIELD = "firstSentFrom";
const AT_FIELD = "firstSentAt";

interface Props {
  c: AppContext;
  fields: [string, string][];
  /** How long ago the form arrived. */
  waitedMs?: number;
}

/** The form's fields, and from where and when it was first sent. */
export function HandedBack({ c, fields, waitedMs = 0 }: Props): VNode {
  const at = c.get("firstSent")?.at ?? c.env.now() - waitedMs;
  return (
    <>
      <HiddenFields fields={[...fields, [FROM_FIELD, previousPage(c, "/")], [AT_FIELD, `${at}`]]} />
      <script type="module" src={c.env.assets.script("routes/_shell/browser/handed_back")}></script>
    </>
  );
}

/** Moves what `HandedBack` added into the context, so that the form is the same as its first sending. */
export function takeFirstSending(c: AppContext, form: FormData): void {
  const from = form.get(FROM_FIELD);
  if (typeof from !== "string") return;
  c.set("firstSent", { from, at: Number(form.get(AT_FIELD)) || c.env.now() });
  form.delete(FROM_FIELD);
  form.delete(AT_FIELD);
}
