import type { VNode } from "preact";
import { answerText, formatAnswer, isSkillChoice, type Question, samplesOf } from "../../engines/maths/mod.ts";
import { answerRound, isPictured, type Learner, lengthMs, operatorOfFact } from "../../engines/maths/practice/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { keyboardFor } from "../_questions/answers/field.tsx";
import { viewOf } from "../_questions/answers/table.ts";
import { Drill, type DrillAhead } from "../_questions/drill/drill.tsx";
import type { Taken } from "../_questions/drill/take_answer.ts";
import { Aid } from "../_questions/explain/aid.tsx";
import { Explanation, nameSlip } from "../_questions/explain/explanation.tsx";
import { PLAYING, quizPage } from "../_questions/frame.tsx";
import type { AppContext } from "../_shell/context.ts";
import { classPathOf, type PracticeClass } from "../_shell/feature.ts";
import { uncached } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { drillOf, PATHS, roundPath } from "./access.ts";
import { Gains } from "./gains.tsx";

/** `taken` is what came of the answer that was just sent, and `shownAt` when a question that still waits was first shown. */
export function roundPage(
  c: AppContext,
  learner: Learner,
  inClass?: PracticeClass,
  taken?: Taken,
  shownAt: number = c.env.now(),
): Response {
  const locale = localeOf(c);
  const { practice } = locale.words;
  const round = learner.round!;
  const { asking, missedWith, focus, spentMs } = round;
  const title = focus ? practice.operators[focus] : practice.today.title;
  const options = { title, ...PLAYING, styles: [...PLAYING.styles, "practice", "earned"] };
  if (!asking) {
    return uncached(
      quizPage(c, options, <Gains c={c} learner={learner} round={round} classPath={classPathOf(c)} locale={locale} />),
    );
  }
  const inHand = drillOf(learner).inHand!;
  const { question } = inHand;
  // With the skill's samples, the keys on offer give little of this answer away.
  const keyboard = keyboardFor(isSkillChoice(asking) ? [question, ...samplesOf(asking)] : [question]);
  const wasSlow = round.answers.at(-1)?.outcome === "slow";
  const correcting = missedWith !== undefined;
  const { readAloud, pictures } = inClass?.support ?? {};
  // The browser can set the next question's text by itself, but not its picture or its voice.
  const looksAhead = !correcting && !readAloud && !pictures;
  return uncached(quizPage(
    c,
    options,
    <div id="practice" class="drill-page stack" data-reads-aloud={readAloud}>
      <div class="play-bar">
        <h1>{title}</h1>
        <a class="button" href={PATHS.today}>{practice.round.pause}</a>
        <progress max={lengthMs(round)} value={spentMs} aria-label={practice.round.progress} />
      </div>
      <Drill
        action={roundPath(focus)}
        inHand={inHand}
        hidden={{ shownAt: `${shownAt}` }}
        keyboard={keyboard}
        ahead={looksAhead ? aheadOf(learner, question) : undefined}
        aid={!correcting && (pictures || isPictured(learner, asking)) && <Aid question={question} locale={locale} />}
        taken={correcting && taken?.outcome === "counted" ? undefined : taken}
        unhurried
        remark={wasSlow ? practice.round.slow : undefined}
        locale={locale}
      >
        {correcting && <Correction question={question} typed={missedWith} locale={locale} />}
      </Drill>
    </div>,
  ));
}

/** The question that follows a quick right answer to a fact, for the browser to show without waiting. */
function aheadOf(learner: Learner, question: Question): DrillAhead | undefined {
  const asking = learner.round!.asking!;
  if (!operatorOfFact(asking) || isPictured(learner, asking)) return undefined;
  const { round, quickSeconds } = answerRound(learner, { typed: "", right: true, elapsedMs: 0 });
  const next = round!.question;
  return next && !isPictured(learner, round!.asking!)
    ? { question: next, ifAnswer: formatAnswer(question), withinMs: quickSeconds * 1000 || undefined }
    : undefined;
}

function Correction({ question, typed, locale }: { question: Question; typed: string; locale: Locale }): VNode {
  const slip = nameSlip(question, typed, locale.notation, locale);
  const { round } = locale.words.practice;
  // What was tapped may be a picture, which no sentence can quote.
  const { isTapped } = viewOf(question);
  return (
    <div class="correction stack" data-announce>
      <p class="slip">
        <b>{isTapped ? round.notThat : round.notQuite(answerText(question, typed, locale.notation))}</b>{" "}
        {slip?.told ?? (!isTapped && round.typeIt)}
      </p>
      <Explanation question={question} locale={locale} />
    </div>
  );
}
