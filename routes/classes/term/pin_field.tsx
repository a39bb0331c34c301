import type { VNode } from "preact";
import { Alert } from "../../_shell/frame/widgets.tsx";

interface Props {
  label: string;
  digits: number;
  error?: string;
  autofocus?: boolean;
}

/** A password field would make a browser offer to keep the PIN for the next child, so this is a text field. */
export function PinField({ label, digits, error, autofocus = true }: Props): VNode {
  return (
    <div class="field">
      <label for="pin">{label}</label>
      <input
        id="pin"
        class="pin"
        name="pin"
        type="text"
        inputmode="numeric"
        maxlength={digits}
        autocomplete="off"
        autofocus={autofocus}
        required
        aria-invalid={error ? true : undefined}
        aria-describedby={error && "pin-error"}
      />
      {error && <Alert id="pin-error">{error}</Alert>}
    </div>
  );
}
