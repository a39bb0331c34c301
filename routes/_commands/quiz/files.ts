import { Buffer } from "node:buffer";
import { MAX_COMMAND_BYTES } from "../../../engines/maths/mod.ts";
import { describeRefusal, type QuizEngineWords } from "../../_locales/quiz_wording.ts";
import { sheetText } from "../../_questions/own/docx.ts";
import { callerPath } from "../paths.ts";
import { Failure } from "./terminal.ts";

/** The name that stands for standard input or standard output. */
export const STANDARD_STREAM = "-";

export async function readText(name: string, words: QuizEngineWords): Promise<string> {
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
  const text = await sheetText(Buffer.concat(chunks), MAX_COMMAND_BYTES);
  if (typeof text !== "string") throw new Failure(`${name}: ${describeRefusal(words, text)}`);
  return text;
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
