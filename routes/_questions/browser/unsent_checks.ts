// A finished tables check is kept in the browser until the server has it, so that closing its page loses nothing.
import type { HtmxEvent } from "htmx.org";
import { CHECK_KEY_PREFIX, readStored, storedKeys, writeStored } from "../../../islands/shared/storage.ts";
import { FOR_FIELD, NOBODY } from "../../_shell/visitor/protocol.ts";

const LIFETIME_MS = 7 * 86_400_000;
/** The work or the class has gone, so sending again would not help. */
const FINAL_STATUSES = [400, 404, 410];

interface UnsentCheck {
  action: string;
  body: string;
  keptAt: number;
}

/** Says whether the browser could keep it. */
export function storeUntilSent(form: HTMLFormElement): boolean {
  const fields = new URLSearchParams([...new FormData(form)] as string[][]);
  const key = `${CHECK_KEY_PREFIX}${fields.get(FOR_FIELD)}:${fields.get("seed")}`;
  form.addEventListener("htmx:after:request", (event) => {
    if ((event as HtmxEvent<"htmx:after:request">).detail.ctx.response!.status < 400) writeStored(key, null);
  });
  return writeStored(key, { action: form.action, body: `${fields}`, keptAt: Date.now() } satisfies UnsentCheck);
}

/** Sends the visitor's own checks. Another child's waits until they are back. */
export async function sendChecks(): Promise<void> {
  // A check's own page is sending it, and goes on to its marks.
  if (document.querySelector("#finished:not([hidden])")) return;
  const visitor = document.getElementById("visitor")!.dataset.name;
  for (const key of storedKeys(CHECK_KEY_PREFIX)) {
    const { action, body, keptAt }: UnsentCheck = Object(readStored(key)), fields = new URLSearchParams(body);
    if (!(Date.now() - keptAt < LIFETIME_MS)) writeStored(key, null);
    else if ([visitor, NOBODY].includes(fields.get(FOR_FIELD)!)) {
      const { ok, status, url } = await fetch(action, { method: "POST", body: fields });
      if (ok || FINAL_STATUSES.includes(status)) writeStored(key, null);
      // A child who has come back to the check sees their marks.
      if (ok && document.querySelector("#intro:not([hidden]) ~ #finished")) location.assign(url);
    }
  }
}
