// A new game takes a saved one's place, and My page brings the saved one back.
import * as v from "valibot";
import type { GameTypes } from "../../islands/shared/game.ts";
import { keepsReplay } from "../../islands/shared/protocol.ts";
import { readJson } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { readPost, Text } from "../_shell/forms/schema.ts";
import { currentPlayerId } from "../_shell/player.ts";
import { isToken, randomToken } from "../_shell/visitor/tokens.ts";
import { revisionOf } from "./checkpoint.ts";
import { archiveLog, readEarlierLog, replacedSaves, setAside } from "./earlier.ts";
import { EMPTY_LOG, extendLog, type SaveKey, saves } from "./run_tables.ts";
import { type ServedGame, startPath } from "./served_game.ts";
import { modesOf, readSavedGames, slotOfMode } from "./slots.ts";
import { expectPlayer, TicketRequest } from "./upload.ts";

const ClearRequest = v.object({ ...TicketRequest.entries, revision: v.string() });
const BringBackForm = v.object({ mode: Text, run: Text });

/** Sets aside the save that the page names. One that has changed since is not the page's to give up, and stays. */
export async function clearSave<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const { player, revision } = await readJson(c, ClearRequest);
  expectPlayer(c, player);
  const { store } = c.env, playerId = currentPlayerId(c);
  const found = playerId ? (await readSavedGames(store, playerId, [served])).found : [];
  for (const { key, save } of found.filter(({ save }) => revisionOf(save) === revision)) {
    await archiveLog(store, key, save);
    await store.transact(async (transaction) => {
      const { value } = await transaction.read(saves, key);
      if (value && revisionOf(value) === revision) setAside(transaction, served.game, key, value);
    });
  }
  return c.json({});
}

/** Makes a replaced game its mode's save again, and sets aside the one that is there. */
export async function bringBack<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const { mode, run } = await readPost(c, BringBackForm);
  const { store, now } = c.env, { game } = served, playerId = currentPlayerId(c);
  if (!playerId || !isToken(run) || !modesOf(game).includes(mode)) return c.redirect(served.path, 303);
  const key: SaveKey = [playerId, slotOfMode(game.id, mode)];
  const [current, isOffered] = await Promise.all([store.get(saves, key), store.get(replacedSaves, [...key, run])]);
  if (current && isOffered) await archiveLog(store, key, current);
  await store.transact(async (transaction) => {
    const [{ value: held }, { value: wanted }] = await Promise.all([
      transaction.read(saves, key),
      transaction.read(replacedSaves, [...key, run]),
    ]);
    if (!wanted) return;
    transaction.delete(replacedSaves, [...key, run]);
    if (held) setAside(transaction, game, key, held);
    const inputs = await readEarlierLog(store, playerId, wanted);
    const log = inputs && await extendLog(transaction, key, EMPTY_LOG, inputs);
    // The run may have gone on or ended elsewhere, so it comes back as an unranked one of its own.
    const unrankedBy = keepsReplay(wanted.unrankedBy) ? "restored" : wanted.unrankedBy;
    const ranking = { ranked: false, unrankedBy, award: undefined } as const;
    transaction.set(saves, key, { ...wanted, ...ranking, runId: randomToken(), log, savedAt: now() });
  });
  return c.redirect(startPath(served, mode), 303);
}
