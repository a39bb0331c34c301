// The fields of "Set work" that are not its questions: its title, whom it is for, and when.
import * as v from "valibot";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { FieldErrors } from "../../_shell/forms/reading.ts";
import { parseFields, Text } from "../../_shell/forms/schema.ts";
import { DAY_MS } from "../../_store/table.ts";
import { MAX_NAME_CHARACTERS, tidyName } from "../names.ts";
import { groupsOf, type Pupil, type TermClass } from "../term/tables.ts";
import type { Work } from "../work/tables.ts";

export type Audience = Pick<Work, "group" | "pupilIds" | "except">;
export type Details = Audience & Pick<Work, "title" | "opens" | "due">;

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** A date field, in days since 1970. */
export function dayField(message: string): v.GenericSchema<string, number> {
  return v.pipe(
    v.string(),
    v.normalize("NFKC"),
    v.trim(),
    v.check((text) => /^2\d{3}-\d\d-\d\d$/.test(text) && !!Date.parse(text), message),
    v.check((text) => !Date.parse(text) || dateOf(Date.parse(text) / DAY_MS) === text, message),
    v.transform((text) => Date.parse(text) / DAY_MS),
  );
}

export function readDetails(
  fields: URLSearchParams,
  term: TermClass,
  today: number,
  { classes, term: { work: words, errors } }: Catalogue,
): { value: Details; errors?: undefined } | { errors: FieldErrors } {
  const day = dayField(words.badDate), tooLong = classes.errors.longName(MAX_NAME_CHARACTERS);
  const parsed = parseFields(
    v.object({
      title: v.pipe(Text, v.transform(tidyName), v.maxLength(MAX_NAME_CHARACTERS, tooLong)),
      who: Text,
      except: v.array(v.string()),
      opens: v.optional(day),
      due: v.optional(day),
    }),
    new URLSearchParams([...fields].filter(([, value]) => value)),
  );
  if (parsed.errors) return parsed;
  const { title, who, except, opens = today, due } = parsed.value;
  const audience = audienceOf(term, who, except);
  if (!audience) return { errors: { who: errors.noPupil } };
  return due !== undefined && due < opens
    ? { errors: { due: words.dueTooEarly } }
    : { value: { ...audience, title, opens, due } };
}

export function pupilsNamedIn({ pupils }: TermClass, who: string): Pupil[] {
  const ids = who.startsWith("pupil:") ? who.slice("pupil:".length).split(",") : [];
  return pupils.filter(({ id }) => ids.includes(id));
}

/** Undefined if the group or pupil has gone since the form was shown. */
function audienceOf(term: TermClass, who: string, ticked: string[]): Audience | undefined {
  const left = term.pupils.flatMap(({ id }) => ticked.includes(id) ? id : []);
  const group = groupsOf(term).find((group) => who === `group:${group}`);
  if (!who || group) return { group, pupilIds: undefined, except: left.length > 0 ? left : undefined };
  const pupilIds = pupilsNamedIn(term, who).flatMap(({ id }) => left.includes(id) ? [] : id);
  return pupilIds.length > 0 ? { group: undefined, pupilIds, except: undefined } : undefined;
}

/** The fields that name a piece of work's audience. A group that has gone is named by its pupils. */
export function audienceFields(term: TermClass, { group, pupilIds, except = [] }: Audience): [string, string][] {
  const isGroup = group !== undefined && (!pupilIds || groupsOf(term).includes(group));
  const who = isGroup ? `group:${group}` : pupilIds ? `pupil:${pupilIds.join()}` : "";
  return [["who", who], ...except.map((id): [string, string] => ["except", id])];
}
