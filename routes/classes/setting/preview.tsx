import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { Instructions } from "../../_questions/instructions.tsx";
import { Solved } from "../../_questions/solved.tsx";
import type { Questions } from "./questions.ts";

const SAMPLE_QUESTIONS = 6;

/**
 * The very questions where all get the same, and otherwise a sample.
 * They are swapped into the page, since Back cannot return to one that a post made.
 */
export function Preview(
  { questions: { paper, eachOwn, recipe }, action, swapped, locale }: {
    questions: Questions;
    action: string;
    swapped: string | null;
    locale: Locale;
  },
): VNode {
  const { work: words } = locale.words.term;
  const shown = paper?.questions.slice(0, eachOwn ? SAMPLE_QUESTIONS : undefined) ?? [];
  return (
    <section class="work-preview stack" aria-labelledby="preview">
      <h3 id="preview" tabindex={-1} autofocus={swapped === null}>{words.preview}</h3>
      <p class="hint">{eachOwn ? words.sample : words.veryOnes}</p>
      <ol class="questions listed">
        {shown.map((question, index) => (
          <li key={question.id}>
            <Instructions question={question} previous={shown[index - 1]} />
            <div class="question">
              <Solved question={question} locale={locale} />
            </div>
            {!eachOwn && recipe && (
              <button
                type="submit"
                class="quiet"
                id={`swap-${index}`}
                autofocus={swapped === `${index}`}
                name="swapping"
                value={index}
                hx-post={action}
                aria-label={words.swapNumber(index + 1)}
              >
                {words.swap}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
