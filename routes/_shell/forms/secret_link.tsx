// Proxies and hosts log a link's path and query, so a lasting secret goes after its `#`.
import type { VNode } from "preact";
import * as v from "valibot";
import { Alert } from "../frame/widgets.tsx";
import type { Locale } from "../../_locales/locale.ts";
import { Text } from "./schema.ts";

/** The script of a page that such a link opens. It fills the field that has `data-secret`. */
export const SECRET_SCRIPT = "routes/_shell/browser/secret_link";

/** A field that holds a secret, or a whole link that ends in one. */
export const Secret = v.pipe(Text, v.trim(), v.transform((text) => text.split(/[#=/]/).at(-1)!));

/** The script fills it and sends its form. Without JavaScript, the link is pasted into it. */
export function SecretField({ label, error, locale }: { label: string; error?: string; locale: Locale }): VNode {
  return (
    <div class="field">
      <label for="secret">{label}</label>
      <input
        id="secret"
        name="secret"
        type="text"
        data-secret="submit"
        required
        autocomplete="off"
        spellcheck={false}
        aria-invalid={error ? true : undefined}
        aria-describedby="secret-note"
      />
      {error
        ? <Alert id="secret-note">{error}</Alert>
        : <p id="secret-note" class="hint">{locale.words.shell.pasteLink}</p>}
    </div>
  );
}
