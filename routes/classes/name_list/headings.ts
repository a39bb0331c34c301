// What the words of a list of names mean, where they are not names.
import { MAX_NAME_CHARACTERS } from "../names.ts";

export type Row = string[];
export type Role = "given" | "family" | "whole";

/** Headings, in lower case and without spaces or punctuation. */
const HEADINGS: Record<Role, RegExp> = {
  given:
    /^(pupils?|students?|childs?|legal|preferred)?((first|given|fore|christian)names?|first)$|^(keresztnév|utónév|vorname|prénom|nombre|名|名字|이름)$/,
  family:
    /^(pupils?|students?|childs?|legal|preferred)?((last|family|sur)names?|last)$|^(vezetéknév|családnév|családinév|nachname|nom|apellidos?|姓|姓氏|성)$/,
  whole:
    /^((pupil|student|child|learner)s?|children)?((full)?names?)?$|^nameof(pupil|student|child)$|^(tanulók?|diákok?)?(teljes)?(név|neve|nevek)?$|^(学生|學生)?(姓名|名单|名單)?$|^(학생)?(성명|이름|명)$|^(boys|girls|fiúk|lányok|男生|女生)$/,
};
/** A word that makes a line above the names a title. */
const TITLE =
  /\d|:$|\b(class|list|register|roster|pupils|students|year|grade)\b|osztály|névsor|[班级級]|名[单單]|학급|학년|명단|명렬/i;
/** What stands above each part of a list that is in groups, with any count in brackets after it. */
const GROUP_TITLES = [
  /^[^:：]+[:：]$/,
  /^(?:[\p{L}\d'’]+ ){0,2}(?:table|group|team)(?: ?\d+| \p{L}+)?(?: ?[(:–-].*)?$/iu,
  /^(?:(?:set|row|class|year|grade) ?\d+ ?\p{L}?|(?:top|middle|bottom) set|boys|girls|fiúk|lányok|[男女]生|[남여]학생)$/iu,
  /^(?:\S+ )?\S*(?:csoport|csapat|asztal|osztály)(?: \S+)?$/i,
  /^\S*(?:[组組桌队隊팀]|[\d一二三四五六七八九十)）]班|\d ?[조반]| ?(?:모둠|분단))(?: ?[(（].*)?$/,
];
/** What a grade book writes where the names are, on the rows that are about no pupil. */
const SUMMARY =
  /^(?:(?:class|overall|grand|max|maximum|total|due)?(?:average|mean|median|total|points|marks|score|date)s?(?:possible|available)?|outof|weight(?:ing)?|highest|lowest|maximum|minimum|count|(?:osztály)?átlag|összesen|(?:max)?pontszám|dátum|(?:班[级級]|全班)?(?:平均分?|[合总總][计計]|[满滿总總]分|最[高低]分)|日期|(?:학급|반)?평균|합계|총점|만점|배점|날짜)$/;

/** A cell's letters alone. One that is too long for a heading has none. */
export function keyOf(cell: string): string {
  return cell.length > MAX_NAME_CHARACTERS ? "" : cell.normalize("NFKC").toLowerCase().replace(/\(.*\)|\P{L}/gu, "");
}

export function countFilled(row: Row): number {
  return row.filter(Boolean).length;
}

/** What each cell would say of its column, if the row were the headings. */
export function rolesOf(row: Row): (Role | undefined)[] {
  const isAlone = countFilled(row) <= 1;
  return row.map((cell) => {
    // "Student #" heads numbers, and "Name:" with something beside it labels that.
    const key = /[\d#№]/.test(cell) || (cell.endsWith(":") && !isAlone) ? "" : keyOf(cell);
    return key ? (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(key)) : undefined;
  });
}

export function isTitle(text: string): boolean {
  return TITLE.test(text);
}

export function isGroupTitle(text: string): boolean {
  return text.length <= MAX_NAME_CHARACTERS && GROUP_TITLES.some((title) => title.test(text));
}

export function isSummary(name: string): boolean {
  return SUMMARY.test(keyOf(name));
}
