import * as v from "valibot";
import { splitLines } from "../../../engines/text.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { fieldValues, Text } from "../../_shell/forms/schema.ts";

// A line can be mended in the report or in the whole text below it, or in both before one post.

const MARK_CHARACTERS = 6;
/** 0, 1, −1, 2, −2 and so on: how far a line is looked for from where it stood. */
const NEARBY = Array.from({ length: 41 }, (_, step) => step % 2 ? (step + 1) / 2 : -step / 2);
const LINE_FIELD = /^line-(\d+)-(.+)$/;

/** Stands for a line as it was shown, to tell later whether it has been changed. */
export function markOf(line: string): string {
  return hashToken(line).slice(0, MARK_CHARACTERS);
}

export function lineField(number: number, line: string): string {
  return `line-${number}-${markOf(line)}`;
}

/** The form's text, with each line that was changed in the report put in its place. */
export function mendedText(fields: URLSearchParams): string {
  const text = fieldValues(v.object({ text: Text }), fields).text.replaceAll("\r\n", "\n");
  const mends = [...fields].flatMap(([name, line]) => {
    const [, number, mark] = LINE_FIELD.exec(name) ?? [];
    return mark && mark !== markOf(line) ? [{ index: Number(number) - 1, mark, line }] : [];
  });
  if (mends.length === 0) return text;
  const lines = splitLines(text);
  for (const { index, mark, line } of mends) {
    // Lines added to the text, or taken from it, have moved this one. If it was changed there too, both are kept.
    const place = NEARBY.map((shift) => index + shift).find((at) => at in lines && markOf(lines[at]!) === mark);
    lines[place ?? lines.length] = line;
  }
  return lines.join("\n");
}
