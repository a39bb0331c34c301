import { Fragment, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { Question } from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { MAX_COLUMNS, type Sheet, VERSIONS } from "./address.ts";
import type { Content, Part } from "./content.ts";
import { answerItem, type Item, questionItem } from "./items.tsx";
import { type Group, type Plan, planPages, type Row, type TypeSize } from "./page_plan.ts";

/** How many answers stand abreast in the one key of several versions. */
const KEY_COLUMNS = 6;

interface Printed {
  html: string;
  narrowed: boolean;
}

/** The pupils' pages of every version, then the key. */
export function printPages(sheet: Sheet, content: Content, locale: Locale): Printed {
  const title = sheet.title || content.title;
  const { instruction } = sheet;
  const isSingle = content.versions.length === 1;
  const sizes: TypeSize[] = sheet.largePrint ? ["huge"] : ["large", "medium", "small"];
  const columns = sheet.columns ? [sheet.columns] : Array.from({ length: MAX_COLUMNS }, (_, index) => index + 1);
  const pages: string[] = [];
  function print(plan: Plan<Item>, head: Pick<PageProps, "instruction" | "version" | "keyOf">): void {
    pages.push(
      ...plan.pages.map((rows, index) =>
        renderToString(
          <Page
            {...head}
            title={title}
            rows={rows}
            size={plan.size}
            foot={`${index + 1} / ${plan.pages.length}`}
            locale={locale}
          />,
        )
      ),
    );
  }

  const plans: Plan<Item>[] = [];
  const answers: Group<Item>[] = [];
  for (const [index, parts] of content.versions.entries()) {
    const version = isSingle ? undefined : locale.words.worksheets.version(VERSIONS[index]!);
    const groups = numbered(
      parts,
      (question, number, { inColumns }) => questionItem(question, number, inColumns, locale),
    );
    plans.push(planPages(groups, { title, instruction, sizes, columns }));
    print(plans[index]!, { instruction, version });
    if (isSingle || !sheet.withKey) continue;
    const solved = numbered(parts, (question, number) => answerItem(question, number, locale));
    answers.push({ heading: version, items: solved.flatMap(({ items }) => items) });
  }
  if (sheet.withKey) {
    const key = isSingle
      ? plans[0]!
      : planPages(answers, { title, instruction: "", sizes: ["small"], columns: [KEY_COLUMNS] });
    const isDrawn = content.sources.some(({ address }) => address);
    print(key, { instruction: isSingle ? instruction : "", keyOf: { seed: isDrawn ? sheet.seed : undefined } });
  }
  return { html: pages.join(""), narrowed: plans.some(({ narrowed }) => narrowed) };
}

/** Questions are numbered through the whole sheet. */
function numbered(parts: Part[], item: (question: Question, number: number, part: Part) => Item): Group<Item>[] {
  const groups: Group<Item>[] = [];
  let number = 0;
  for (const part of parts) {
    groups.push({
      heading: part.heading,
      items: part.questions.map((question) => item(question, ++number, part)),
    });
  }
  return groups;
}

interface PageProps {
  title: string;
  instruction: string;
  version?: string;
  /** Set on a page of the key. Only there is the seed printed, since with it a pupil could ask for the key too. */
  keyOf?: { seed?: number };
  rows: Row<Item>[];
  size: TypeSize;
  foot: string;
  locale: Locale;
}

function Page({ title, instruction, version, keyOf, rows, size, foot, locale }: PageProps): VNode {
  const { worksheet } = locale.words.quiz;
  return (
    <div class={`sheet type-${size}`}>
      <h2>{title}</h2>
      {keyOf ? <p class="sheet-fields key-label">{worksheet.key}</p> : (
        <p class="sheet-fields">
          <span>{worksheet.name}</span>
          <span>{worksheet.date}</span>
          <span>{worksheet.score}</span>
          {version && <b>{version}</b>}
        </p>
      )}
      {instruction && <p class="instruction">{instruction}</p>}
      {rows.map(({ heading, items, columns }, index) => (
        <Fragment key={index}>
          {heading && <h3>{heading}</h3>}
          <ol
            class={`across-${columns}${items.some(({ written, ownRow }) => written || ownRow) ? " worked" : ""}`}
            start={items[0]!.number}
          >
            {items.map(({ number, view }) => (
              <li key={number}>
                <small aria-hidden="true">{number})</small>
                {view(!!keyOf)}
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
      <p class="sheet-foot">
        <span>{keyOf?.seed !== undefined && `Recess · ${worksheet.set(`${keyOf.seed}`)}`}</span>
        <span>{foot}</span>
      </p>
    </div>
  );
}
