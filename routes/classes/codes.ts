// One box takes the code of a class or of a game for the room, so no two may share a code.
import type { AppContext } from "../_shell/context.ts";
import { guessCode } from "../_shell/guards/limits.ts";
import { isToken, tidyToken } from "../_shell/visitor/tokens.ts";
import type { Transaction } from "../_store/store.ts";
import type { Table } from "../_store/table.ts";
import { joinPath } from "./open/paths.ts";
import { roomPath, rooms } from "./room/tables.ts";
import { terms } from "./term/tables.ts";

/** A thousand million codes, and short enough for a child to copy from the board. */
export const CODE_LENGTH = 6;

const CODE_TABLES: Table<unknown>[] = [terms, rooms];

/** What a table holds under a code as someone typed it. Wrong guesses are rate-limited. */
export function findByCode<T>(c: AppContext, table: Table<T>, typed: string): Promise<T | undefined> {
  const code = tidyToken(typed);
  return guessCode(c, async () => isToken(code, CODE_LENGTH) ? await c.env.store.get(table, [code]) : undefined);
}

/** Where a code leads, whatever it is the code of. */
export function findDoor(c: AppContext, typed: string): Promise<string | undefined> {
  const code = tidyToken(typed);
  return guessCode(c, async () => {
    if (!isToken(code, CODE_LENGTH)) return undefined;
    const [term, room] = await Promise.all([c.env.store.get(terms, [code]), c.env.store.get(rooms, [code])]);
    return term ? (term.openWork ? joinPath(code) : `/class/${code}`) : room && roomPath(code);
  });
}

/** Stores something under a code if that is free, and gives what the table then holds there. */
export async function claimCode<T>(
  transaction: Transaction,
  table: Table<T>,
  code: string,
  store: () => T,
): Promise<T | undefined> {
  const entries = await Promise.all(CODE_TABLES.map((other) => transaction.read(other, [code])));
  if (entries.every(({ value, damaged }) => !value && !damaged)) return store();
  return entries[CODE_TABLES.indexOf(table)]!.value as T | undefined;
}
