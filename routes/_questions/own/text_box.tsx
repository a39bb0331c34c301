import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import type { FormState } from "../../_shell/forms/fields.tsx";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { notationField } from "./own_source.ts";

const EXAMPLE = "1. 12 + 7 =\n2. 1/2 + 1/4 =\n3. 8 + __ = 15\n4. 28 ÷ 5 = __ r __\n5. 25% of 80 =";

/** Where a teacher types, pastes or mends their own questions. */
export function TextBox({ form, label, locale }: { form: FormState; label: string; locale: Locale }): VNode {
  const text = form.fields.get("text");
  const error = form.errors.text;
  return (
    <div class="field">
      <input type="hidden" name="notation" value={notationField(text ? form.fields : new URLSearchParams(), locale)} />
      <label for="text">{label}</label>
      {/* A browser drops a text box's first line end, which would shift every line number. */}
      <textarea
        id="text"
        name="text"
        rows={8}
        spellcheck={false}
        placeholder={EXAMPLE}
        {...error && { "aria-describedby": "text-note", "aria-invalid": true }}
      >
        {text && `\n${text}`}
      </textarea>
      {error && <Alert id="text-note">{error}</Alert>}
    </div>
  );
}
