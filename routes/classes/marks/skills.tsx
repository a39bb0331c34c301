// The mark book: pupils against skills and facts, and who needs help with what.
import type { VNode } from "preact";
import { needsHelp } from "../../../engines/maths/marks/mod.ts";
import { type Question, questionKey } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { factName } from "../../_questions/picker/topics.ts";
import { Solved } from "../../_questions/solved.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { downloadSpreadsheet } from "../spreadsheet.ts";
import { teachPath } from "../teach/access.ts";
import type { Pupil, TermClass } from "../term/tables.ts";
import { chosenBook } from "./book.tsx";
import { type Learning, readLearning, skillText, weakestFacts } from "./learning.ts";
import { bookPage, Grid, NameCell, StandingCell } from "./parts.tsx";

const FACTS_SHOWN = 10;
const FACTS_PER_PUPIL = 4;

async function readSkills(c: AppContext): Promise<{ term: TermClass; learning: Learning[]; skills: string[] }> {
  const book = await chosenBook(c), { term } = book;
  const learning = await readLearning(c, book);
  return { term, learning, skills: [...new Set(learning.flatMap(({ skills }) => [...skills.keys()]))] };
}

const factList = (facts: Question[], locale: Locale): string =>
  facts.slice(0, FACTS_PER_PUPIL).map((fact) => factName(fact, locale)).join(" · ");

export async function showSkills(c: AppContext): Promise<Response> {
  const { term, learning, skills } = await readSkills(c);
  const locale = localeOf(c);
  const { words } = locale;
  const { marks, work } = words.term;
  const weak = skills.map((skill) => ({
    skill,
    pupils: learning.filter(({ skills }) => needsHelp(skills.get(skill))).map(({ pupil }) => pupil),
  })).filter(({ pupils }) => pupils.length > 0).sort((one, other) => other.pupils.length - one.pupils.length);
  const facts = weakestFacts(learning, FACTS_SHOWN);
  return bookPage(
    c,
    term,
    "skills",
    <>
      <PostForm class="panel" anyone action={teachPath(term, "/follow-up")}>
        <h2>{marks.help}</h2>
        <HiddenFields fields={[["group", c.req.query("group") ?? ""]]} />
        {weak.length + facts.length === 0 && <p>{marks.noHelp}</p>}
        {weak.map(({ skill, pupils }) => (
          <div key={skill} class="need">
            <h3 id={`need-${skill}`}>{skillText(skill, words)}</h3>
            <button type="submit" name="skill" value={skill} aria-describedby={`need-${skill}`}>
              {work.followUp}
            </button>
            <p>
              <Names pupils={pupils} />
            </p>
          </div>
        ))}
        {facts.length > 0 && (
          <div class="need">
            <h3 id="need-facts">{marks.facts}</h3>
            <button type="submit" name="facts" aria-describedby="need-facts">{work.followUp}</button>
            <ul class="plain-list">
              {facts.map(({ question, pupils }) => (
                <li key={questionKey(question)}>
                  <Solved question={question} locale={locale} />{" "}
                  <span class="hint">
                    <Names pupils={pupils} />
                  </span>
                </li>
              ))}
            </ul>
          </div>
        )}
      </PostForm>
      <Grid label={marks.views.skills} view="skills">
        <thead>
          <tr>
            <th scope="col">{words.classes.csv.columns.name}</th>
            {skills.map((skill) => <th key={skill} scope="col">{skillText(skill, words)}</th>)}
            <th scope="col">{marks.mastered}</th>
            <th scope="col">{marks.facts}</th>
          </tr>
        </thead>
        <tbody>
          {learning.map(({ pupil, skills: standings, facts, practice }) => (
            <tr key={pupil.id}>
              <NameCell term={term} pupil={pupil} />
              {skills.map((skill) => <StandingCell key={skill} standing={standings.get(skill)} locale={locale} />)}
              <td>{practice.factsMastered}</td>
              <td>{factList(facts, locale)}</td>
            </tr>
          ))}
        </tbody>
      </Grid>
      <p class="hint">{marks.key} {marks.skillsKey}</p>
    </>,
  );
}

function Names({ pupils }: { pupils: Pupil[] }): VNode {
  return <>{pupils.map(({ id, name }, index) => [index > 0 && " · ", <bdi key={id}>{name}</bdi>])}</>;
}

export async function downloadSkills(c: AppContext): Promise<Response> {
  const { term, learning, skills } = await readSkills(c);
  const locale = localeOf(c);
  const { term: { marks }, classes: { csv } } = locale.words;
  return downloadSpreadsheet(c, `skills-${term.code}`, [
    [
      csv.columns.name,
      marks.group,
      ...skills.map((skill) => skillText(skill, locale.words)),
      marks.factsMastered,
      marks.facts,
    ],
    ...learning.map(({ pupil, skills: standings, facts, practice }) => [
      pupil.name,
      pupil.group,
      ...skills.map((skill) => standings.get(skill) && accuracyText(standings.get(skill)!, locale)),
      practice.factsMastered,
      factList(facts, locale),
    ]),
  ]);
}
