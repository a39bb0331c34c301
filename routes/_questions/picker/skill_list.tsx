// The list of skills, by school year or by search. Its buttons send the form that it stands in, whose handler shows that
// form again if `isBrowsing`. With htmx they fetch only the list.
import type { ComponentProps, VNode } from "preact";
import * as v from "valibot";
import { type Area, AREAS, isSkillChoice, type SkillChoice } from "../../../engines/maths/mod.ts";
import { type Locale, schoolYear } from "../../_locales/locale.ts";
import { malformed } from "../../_shell/body.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { parseFields } from "../../_shell/forms/schema.ts";
import { fragment } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { DEFAULT_TOPIC } from "./address.ts";
import { AreaTiles, Cards, type Ticking } from "./cards.tsx";
import { ageOfChoice, AGES, choicesAt, findChoices } from "./listing.ts";
import { CurrencyField } from "./option_fields.tsx";

export const SKILL_LIST_PATH = "/quiz/skills/list";
const MAX_FOUND = 40;
const MAX_SEARCH_CHARACTERS = 60;

interface Props {
  fields: URLSearchParams;
  /** Starts the name of each of its fields, where a form has two lists. */
  prefix?: string;
  /** It gives any number of skills and nothing else. Otherwise it gives one, or a mix, with any tables and currency. */
  skillsOnly?: boolean;
  locale: Locale;
}

/** The skills that are ticked in a list, each with its level. */
export function tickedSkills(fields: URLSearchParams, prefix = ""): SkillChoice[] {
  return [...new Set(fields.getAll(`${prefix}skill`))].filter(isSkillChoice);
}

/** Whether a form was sent only to change what its list shows. Enter does that while there is a search. */
export function isBrowsing(fields: URLSearchParams): boolean {
  const valuesOf = (ending: string): string[] =>
    [...fields].filter(([name]) => name.endsWith(ending)).map(([, value]) => value);
  return valuesOf("browse").some((pressed) => pressed !== "enter" || valuesOf("find").some((search) => search.trim()));
}

interface List extends Ticking {
  prefix: string;
  skillsOnly: boolean;
  age: number;
  area?: Area;
  search: string;
}

/** `browse` is the button that was pressed: an age, an area, `find`, or `mix` or `one` for how many can be ticked. */
function readList({ fields, prefix = "", skillsOnly = false, locale }: Props): List {
  const [pressed, age, area, mix, typed] = ["browse", "age", "area", "mix", "find"].map((name) =>
    fields.get(prefix + name) ?? ""
  );
  const chosen = tickedSkills(fields, prefix).slice(0, pressed === "one" ? 1 : undefined);
  const [pressedArea, openArea] = [pressed, area].map((name) => AREAS.find((each) => each === name));
  const pressedAge = AGES.find((each) => `${each}` === pressed);
  return {
    name: `${prefix}skill`,
    chosen,
    several: skillsOnly || chosen.length > 1 || pressed === "mix" || (!!mix && pressed !== "one"),
    age: pressedAge ?? AGES.find((each) => `${each}` === age) ?? ageOfChoice(chosen[0] ?? DEFAULT_TOPIC),
    area: pressedArea === openArea ? undefined : pressedArea ?? openArea,
    search: pressedAge ? "" : typed!.trim().slice(0, MAX_SEARCH_CHARACTERS),
    fields,
    prefix,
    skillsOnly,
    locale,
  };
}

const PARTS = { list: WholeList, cards: Found, money: Currency };

/** The attributes that fetch one part of the list anew. */
function fetching(part: keyof typeof PARTS, { prefix, skillsOnly }: List): Record<string, string> {
  return {
    "hx-get": `${SKILL_LIST_PATH}?part=${part}&prefix=${prefix}${skillsOnly ? "&skillsOnly=on" : ""}`,
    "hx-include": `#${prefix}list`,
    "hx-target": `#${prefix}${part}`,
    "hx-swap": "outerHTML show:none",
  };
}

/** The attributes of a button that changes what the list shows. */
function browsing(value: string | number, list: List): ComponentProps<"button"> {
  const name = `${list.prefix}browse`;
  return { id: `${name}-${value}`, name, value, formnovalidate: true, ...fetching("list", list) };
}

/** Closing the area above it moves a tile, so the page follows it. */
function opening(area: Area, list: List): ComponentProps<"button"> & { "hx-swap": string } {
  const button = browsing(area, list);
  return {
    ...button,
    autofocus: list.fields.has(`${list.prefix}browse`, area),
    "hx-swap": `outerHTML show:top showTarget:#${button.id}`,
  };
}

export async function showSkillList(c: AppContext): Promise<Response> {
  const [fields, locale] = [await readFields(c), localeOf(c)];
  if (!wantsFragment(c)) return c.redirect("/quiz/skills");
  const schema = v.object({
    part: v.picklist(Object.keys(PARTS) as (keyof typeof PARTS)[]),
    prefix: v.pipe(v.string(), v.regex(/^([a-z]{1,20}-)?$/)),
  });
  const parsed = parseFields(schema, fields);
  if (parsed.errors) throw malformed(c);
  const Part = PARTS[parsed.value.part];
  const list = readList({ fields, prefix: parsed.value.prefix, skillsOnly: fields.has("skillsOnly"), locale });
  return fragment(c, <Part {...list} />);
}

/** Its page needs htmx and the `quiz/picker` styles. */
export function SkillList(props: Props): VNode {
  return <WholeList {...readList(props)} />;
}

function WholeList(list: List): VNode {
  const { prefix, age, area, search, several, skillsOnly, locale } = list;
  const { skills: words, years } = locale.words;
  return (
    <div
      id={`${prefix}list`}
      class="picking stack"
      {...fetching("money", list)}
      hx-trigger="change"
      hx-sync="this:replace"
    >
      {/* Enter presses a form's first button, which would otherwise be a year. */}
      <button type="submit" name={`${prefix}browse`} value="enter" hidden></button>
      <HiddenFields
        fields={[[`${prefix}age`, `${age}`], [`${prefix}area`, area ?? ""], [`${prefix}mix`, several ? "on" : ""]]}
      />
      <div class="years" role="group" aria-label={words.year}>
        {AGES.map((each) => (
          <button key={each} type="submit" {...browsing(each, list)} aria-pressed={each === age}>
            {schoolYear(each, locale)} <small>{years.age(each)}</small>
          </button>
        ))}
      </div>
      <div class="joined">
        <input
          id={`${prefix}find`}
          name={`${prefix}find`}
          type="search"
          value={search}
          maxlength={MAX_SEARCH_CHARACTERS}
          autocomplete="off"
          placeholder={words.search}
          aria-label={words.search}
          {...fetching("cards", list)}
          hx-trigger="input delay:250ms"
          hx-sync="this:replace"
        />
        <button type="submit" class="needs-no-script" {...browsing("find", list)}>{words.find}</button>
        {!skillsOnly && (
          <button type="submit" {...browsing(several ? "one" : "mix", list)} id={`${prefix}mix`} aria-pressed={several}>
            {words.several}
          </button>
        )}
      </div>
      <Found {...list} />
      <Currency {...list} />
    </div>
  );
}

/** What is ticked stands first and in view, whatever else is listed. */
function Found(list: List): VNode {
  const { prefix, age, area, search, ...ticking } = list;
  const { chosen, locale: { words } } = ticking;
  const listed = search ? findChoices(search, words) : choicesAt(age, words);
  const others = listed.filter((choice) => !chosen.includes(choice));
  return (
    <div id={`${prefix}cards`} class="stack">
      {chosen.length > 0 && <Cards choices={chosen} withYears {...ticking} />}
      {search && <p class="hint" role="status">{words.skills.found(listed.length, MAX_FOUND)}</p>}
      {search
        ? <Cards choices={others.slice(0, MAX_FOUND)} withYears {...ticking} />
        : <AreaTiles choices={others} open={area} button={(area) => opening(area, list)} {...ticking} />}
    </div>
  );
}

/** It comes and goes as skills with money in them are ticked. */
function Currency({ prefix, chosen, skillsOnly, fields, locale }: List): VNode {
  return (
    <div id={`${prefix}money`} class="currency">
      {!skillsOnly && <CurrencyField fields={fields} skills={chosen} locale={locale} />}
    </div>
  );
}
