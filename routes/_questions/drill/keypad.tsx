import type { ComponentChildren, VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import type { Keyboard } from "../answers/view.tsx";

interface Props {
  /** Which keys beyond the digits are needed. Without it there are no keys at all. */
  keyboard?: Keyboard;
  locale: Locale;
  /** The form's submit button, which shows with or without the keys. */
  children: ComponentChildren;
}

/**
 * Large keys for the `input.answer` fields of the form around it, so that a touch device's own keyboard never covers
 * the question. They show only where `_shell/browser/keypad.ts` runs to work them.
 */
export function Keypad({ keyboard, locale, children }: Props): VNode {
  if (!keyboard) return <div id="keypad" class="keypad">{children}</div>;
  const { keypad } = locale.words.practice;
  const point = locale.notation.decimalComma ? "," : ".";
  const more = { numeric: [], decimal: [point], text: ["-", "/", " ", point] }[keyboard];
  const names: Record<string, string> = {
    "-": keypad.minus,
    "/": keypad.slash,
    " ": keypad.space,
    [point]: keypad.point,
  };
  const faces: Record<string, string> = { "-": "−", " ": "␣" };
  const key = (text: string): VNode => (
    <button key={text} type="button" tabindex={-1} data-key={text} aria-label={names[text]}>
      {faces[text] ?? text}
    </button>
  );
  return (
    <div id="keypad" class="keypad with-keys">
      {[..."123456789"].map(key)}
      <button type="button" tabindex={-1} data-key="" aria-label={keypad.erase}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6" />
        </svg>
      </button>
      {key("0")}
      {children}
      {more.length > 0 && <div class="more-keys">{more.map(key)}</div>}
    </div>
  );
}
