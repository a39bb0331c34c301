// The buttons that read aloud. `browser/aloud.ts` shows and works them, where the device has a voice of its own.
import type { VNode } from "preact";
import { ageOf, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { spokenQuestion } from "./spoken.ts";

/** From this age on, a child is taken to read. */
const READING_AGE = 7;

/** Each line of `text` is said by itself. */
export function ReadAloud({ text, unasked, locale }: { text: string; unasked?: boolean; locale: Locale }): VNode {
  return (
    <button
      type="button"
      class="aloud quiet"
      data-say={text}
      data-unasked={unasked || undefined}
      aria-label={locale.words.aloud.button}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12" />
      </svg>
    </button>
  );
}

/**
 * Once it has been pressed, the questions for young children are read as they come up. Inside an element that has
 * `data-reads-aloud`, all are, with no press: a page can so switch it on for one pupil.
 */
export function ReadQuestion(
  { question, previous, locale }: { question: Question; previous?: Question; locale: Locale },
): VNode {
  const unasked = (ageOf(question) ?? READING_AGE) < READING_AGE;
  return <ReadAloud text={spokenQuestion(question, locale, previous)} unasked={unasked} locale={locale} />;
}
