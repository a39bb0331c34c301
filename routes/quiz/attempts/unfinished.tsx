import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { topicText } from "../../_questions/picker/topics.ts";
import { TimeAgo } from "../../_shell/frame/widgets.tsx";
import { attemptPath } from "./access.ts";
import type { Unfinished } from "./tables.ts";

/** The way back to each quiz that was started and not handed in. */
export function UnfinishedList(
  { quizzes, now, locale }: { quizzes: Unfinished[]; now: number; locale: Locale },
): VNode {
  const { words } = locale;
  return (
    <div class="options">
      {quizzes.map(({ id, topic, at }) => (
        <a key={id} class="option" href={attemptPath(id)}>
          <b>{topic ? topicText(topic, words) : words.quiz.name}</b>{" "}
          <small>
            {words.home.continue} {at && (
              <>
                · <TimeAgo time={at} now={now} locale={locale} />
              </>
            )}
          </small>
        </a>
      ))}
    </div>
  );
}
