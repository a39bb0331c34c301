import type { Language } from "../../_locales/locale.ts";
import type { Notation, Wording } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { QuizEngineWords } from "../../_locales/quiz_wording.ts";

/** What a part of the command talks to its user with. */
export interface Terminal {
  readonly language: Language;
  readonly words: QuizEngineWords;
  readonly skillWords: Pick<Catalogue, "skills" | "years">;
  /** How numbers in the user's files are read. Results are printed alike in every language. */
  readonly notation: Notation;
  /** For the questions that are in words. */
  readonly wording: Wording;
  readonly results: Output;
  readonly messages: Output;
}

export const STATUS = { done: 0, badInput: 1, badUsage: 2 } as const;

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  constructor(message: string, readonly status: number = STATUS.badInput) {
    super(message);
  }
}

const CHUNK_CHARACTERS = 32_768;

/** Writes lines in chunks. Once the reader has gone, as `head` does, it is `closed` and drops them quietly. */
export class Output {
  closed = false;
  #pending = "";

  constructor(readonly stream: { write(bytes: Uint8Array): Promise<number> }) {}

  async line(text: string): Promise<void> {
    this.#pending += `${text}\n`;
    if (this.#pending.length >= CHUNK_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    let bytes = new TextEncoder().encode(this.#pending);
    this.#pending = "";
    try {
      while (bytes.length > 0 && !this.closed) bytes = bytes.subarray(await this.stream.write(bytes));
    } catch (error) {
      if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
      this.closed = true;
    }
  }
}
