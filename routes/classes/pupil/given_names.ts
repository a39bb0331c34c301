// How a pupil is told from their classmates without their whole name.
import { Buffer } from "node:buffer";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import type { Pupil, TermClass } from "../term/tables.ts";

/** A Chinese or Korean name is written without spaces, and starts with a family name of one character. */
const UNSPACED_NAME = /^([\p{sc=Han}\p{sc=Hangul}])([\p{sc=Han}\p{sc=Hangul}]{2,3})$/u;
/** Hungarian names start with the family name too, and only the class's place tells them from others. */
const HUNGARY = "Europe/Budapest";
const SPACED_FAMILY_NAME = /^[\p{sc=Han}\p{sc=Hangul}]{1,2}$/u;
const FIRST_NUMBER = 100;
const NUMBERS = 900;

/** Printed on the card. It follows from the id, so it outlasts changes to the list; the PIN tells two with one number apart. */
export function cardNumber({ id }: Pupil): string {
  return `${FIRST_NUMBER + Buffer.from(hashToken(id), "base64url").readUInt32BE() % NUMBERS}`;
}

function shortNames(pupil: Pupil, isHungarian = false): [given: string, withInitial: string, withNumber: string] {
  const words = pupil.name.split(" "), isFamilyFirst = isHungarian || SPACED_FAMILY_NAME.test(words[0]!);
  const [name, family] = words.length === 1 ? words : isFamilyFirst ? [words[1], words[0]] : [words[0], words.at(-1)];
  const given = UNSPACED_NAME.exec(name!)?.[2] ?? name!, initial = family?.match(/^\p{L}/u)?.[0];
  const withInitial = !initial ? name! : isFamilyFirst ? `${initial}. ${name}` : `${name} ${initial}.`;
  return [given, withInitial, `${withInitial} (${cardNumber(pupil)})`];
}

/** The pupils under their given names. Namesakes get an initial and, if they share that too, their card's number. */
export function withGivenNames({ pupils, timeZone }: TermClass): Pupil[] {
  const forms = pupils.map((pupil) => shortNames(pupil, timeZone === HUNGARY));
  const uses = Map.groupBy(forms.flatMap((names) => [...new Set(names)]), fold);
  return pupils.map((pupil, index) => ({
    ...pupil,
    name: forms[index]!.find((name) => uses.get(fold(name))!.length === 1) ?? forms[index]![2],
  }));
}

/** The pupils whom a typed name or card number could mean. Any part of a name will do, since the order varies by country. */
export function pupilsCalled(pupils: readonly Pupil[], typed: string): Pupil[] {
  const wanted = fold(typed);
  return pupils.filter((pupil) => {
    const words = pupil.name.split(" ");
    const openings = words.map((_, index) => words.slice(0, index + 1).join(" "));
    return [cardNumber(pupil), ...shortNames(pupil), ...words, ...openings].some((name) => fold(name) === wanted);
  });
}

/** A child's keyboard may lack accents, and they may leave out capitals, spaces and apostrophes. */
function fold(name: string): string {
  return name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\s\p{P}]/gu, "");
}
