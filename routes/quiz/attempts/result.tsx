import { PLAYING, quizPage } from "../../_questions/frame.tsx";
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import { scoreOf, type Submission } from "../../_questions/paper/paper.ts";
import { withoutSeed } from "../../_questions/picker/address.ts";
import { factName, topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { attemptPath } from "./access.ts";
import { HISTORY_PATH } from "./history.tsx";
import { readRecords } from "./open_sprints.ts";
import { factsToWorkOn, findBest } from "./records.ts";
import type { Quiz } from "./tables.ts";

/** After this long, a best is no longer news. */
const NEW_BEST_MS = 10 * 60_000;

/** A player's own marked quiz or sprint, and the ways on from it. */
export async function resultPage(c: AppContext, id: string, quiz: Quiz, submission: Submission): Promise<Response> {
  const { paper, attempt } = quiz;
  const locale = localeOf(c);
  const { marked, sprint: sprintWords, tabs } = locale.words.quiz;
  const { sprint, address } = attempt;
  const { right, total } = scoreOf(attempt, submission);
  const title = topicText(paper.topic, locale.words);
  const options = withoutSeed(address);
  const setupPath = sprint ? "/quiz/sprint" : "/quiz";
  const retryPath = `${attemptPath(id)}/retry`;
  const best = sprint && findBest((await readRecords(c, currentPlayerId(c)!)).bests, address, paper.limitSeconds);
  const isNewBest = best?.at === submission.at && c.env.now() - submission.at < NEW_BEST_MS;
  const { practice } = locale.words;
  const toWorkOn = factsToWorkOn(quiz);
  const response = quizPage(
    c,
    { title, ...PLAYING },
    <div class="quiz-page stack">
      <ScoreCard
        sitting={attempt}
        submission={submission}
        about={sprint ? `${tabs.sprint} · ${title}` : title}
        heading={isNewBest ? sprintWords.newBest : undefined}
        draft={id}
        locale={locale}
      >
        {best && <p class="notice">{sprintWords.best(best.right)}</p>}
        {!!toWorkOn?.length && (
          <div class="stack">
            <h2>{practice.toWorkOn}</h2>
            <ul class="chips plain-list">{toWorkOn.map((fact) => <li key={fact.id}>{factName(fact, locale)}</li>)}</ul>
          </div>
        )}
        <PostForm class="actions" action={setupPath}>
          <HiddenFields fields={options} />
          {right < total && <button type="submit" class="primary" formaction={retryPath}>{marked.retryMissed}</button>}
          {address && (
            <button
              type="submit"
              class={right < total ? undefined : "primary"}
              name={sprint && "seconds"}
              value={paper.limitSeconds}
            >
              {sprint ? sprintWords.again : marked.newQuestions}
            </button>
          )}
          {toWorkOn && <a class="button" href="/quiz/tables-check">{practice.check.again}</a>}
          {!sprint && !toWorkOn && (
            <button type="submit" formaction={retryPath} name="which" value="all">{marked.sameAgain}</button>
          )}
        </PostForm>
        <p class="onward">
          <a href={address ? `${setupPath}?${options}` : setupPath}>{marked.another}</a>
          <a href={HISTORY_PATH}>{locale.words.quiz.history.title}</a>
        </p>
      </ScoreCard>
      <MarkedList paper={paper} submission={submission} showAnswers locale={locale} />
    </div>,
  );
  // Back would otherwise bring back a claim that a later sprint has made untrue.
  return sprint ? uncached(response) : response;
}
