import { Buffer } from "node:buffer";
import { MAX_COMMAND_BYTES } from "../../../engines/maths/mod.ts";
import { openFile, type SheetText } from "../../_files/open_file.ts";
import { describeRefusal } from "../../_files/refusal.ts";
import { type Language, LOCALES } from "../../_locales/locale.ts";
import { type QuizEngineWords, quotable } from "../../_locales/quiz_wording.ts";
import type { DecodedText } from "../../_files/encoding.ts";
import { callerPath } from "../paths.ts";
import { Failure, type Terminal } from "./terminal.ts";

/** The name that stands for standard input or standard output. */
export const STANDARD_STREAM = "-";

/** A file to read, with what its user says of it. */
export interface Input {
  readonly name: string;
  readonly language?: Language;
  /** The name of a workbook's sheet. */
  readonly sheet?: string;
}

export async function readText(input: Input, { words, language, messages }: Terminal): Promise<DecodedText> {
  const { name } = input;
  const opened = await openFile(await readBytes(name, words), MAX_COMMAND_BYTES, {
    reader: language,
    file: input.language,
  });
  if ("code" in opened) throw new Failure(`${name}: ${describeRefusal(LOCALES[language].words.files, opened)}`);
  const { sheets, encoding, margins } = opened;
  if (encoding) await messages.line(`${name}: ${words.command.encoding(encoding)}`);
  if (margins) await messages.line(`${name}: ${LOCALES[language].words.files.margins(margins.replace(/\p{C}/gu, ""))}`);
  return { text: chosenSheet(sheets, input, words).text, encoding };
}

function chosenSheet(sheets: SheetText[], { name, sheet }: Input, { command }: QuizEngineWords): SheetText {
  const isOnlyOne = sheets.length === 1 && (sheet === undefined || sheets[0]!.name === "");
  const chosen = isOnlyOne ? sheets[0] : sheets.find((each) => each.name === sheet);
  if (chosen) return chosen;
  const names = sheets.map((each) => `"${quotable(each.name)}"`).join(", ");
  throw new Failure(
    `${name}: ${sheet === undefined ? command.whichSheet(names) : command.noSuchSheet(quotable(sheet), names)}`,
  );
}

async function readBytes(name: string, words: QuizEngineWords): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  try {
    const source = name === STANDARD_STREAM ? Deno.stdin : await Deno.open(callerPath(name));
    let size = 0;
    for await (const chunk of source.readable) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_COMMAND_BYTES) break; // a pipe may never end
    }
  } catch (error) {
    throw new Failure(`${name}: ${words.command.cannotRead(cause(error, words))}`);
  }
  return Buffer.concat(chunks);
}

export async function writeText(name: string, text: string, words: QuizEngineWords): Promise<void> {
  try {
    await Deno.writeTextFile(callerPath(name), text);
  } catch (error) {
    throw new Failure(`${name}: ${words.command.cannotWrite(cause(error, words))}`);
  }
}

function cause(error: unknown, { command }: QuizEngineWords): string {
  if (error instanceof Deno.errors.NotFound) return command.notFound;
  if (error instanceof Deno.errors.IsADirectory) return command.isFolder;
  if (error instanceof Deno.errors.PermissionDenied) return command.notPermitted;
  return error instanceof Error ? error.message : String(error);
}
