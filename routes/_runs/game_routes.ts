import { Hono } from "hono";
import type { GameTypes } from "../../islands/shared/game.ts";
import type { Receipt, Ticket } from "../../islands/shared/protocol.ts";
import { readJson } from "../_shell/body.ts";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import { currentPlayerId, ensurePlayer, publicName } from "../_shell/player.ts";
import { isToken, randomSeed, randomToken } from "../_shell/visitor/tokens.ts";
import { accept } from "./uploads/accept.ts";
import { showGame, showReplay, showSaves } from "./game_page.tsx";
import { answerObjection, RunRefused } from "./objection.ts";
import { defineReplayJob } from "./replay_job.ts";
import { bringBack, clearSave } from "./replacing.ts";
import { tickets } from "./run_tables.ts";
import { type ListedGame, replayPath, type ServedGame } from "./served_game.ts";
import { readSavedGames } from "./slots.ts";
import { expectPlayer, readUpload, TicketRequest } from "./upload.ts";

/** A game's page, its saves, its runs and its replays, by their full paths. */
export function gameRoutes<T extends GameTypes>(served: ServedGame<T>): Hono<AppEnv> {
  const { path } = served;
  return new Hono<AppEnv>()
    .get(path, (c) => showGame(c, served))
    .get(replayPath(served, ":replay"), (c) => showReplay(c, served))
    .get(`${path}/saves`, (c) => showSaves(c, served))
    .post(`${path}/saves/clear`, (c) => clearSave(c, served).catch((error) => answerObjection(c, error)))
    .post(`${path}/saves/back`, (c) => bringBack(c, served))
    .post(`${path}/runs`, (c) => issueRun(c, served).catch((error) => answerObjection(c, error)))
    .post(`${path}/runs/:run`, (c) => receiveRun(c, served).catch((error) => answerObjection(c, error)));
}

/** The page of whichever of these games the player saved last; undefined if none is saved. */
export async function savedGamePath(
  c: AppContext,
  playerId: string,
  games: readonly ListedGame[],
): Promise<string | undefined> {
  return (await readSavedGames(c.env.store, playerId, games)).found[0]?.served.path;
}

async function issueRun<T extends GameTypes>(c: AppContext, { game }: ServedGame<T>): Promise<Response> {
  expectPlayer(c, (await readJson(c, TicketRequest)).player);
  const playerId = await ensurePlayer(c);
  const ticket: Ticket = { id: randomToken(), seed: randomSeed(), player: publicName(playerId) };
  const issue = { seed: ticket.seed, version: game.versions.at(-1)!.version, at: c.env.now() };
  await c.env.store.set(tickets, [playerId, ticket.id], { game: game.id, issue });
  return c.json(ticket, 201);
}

async function receiveRun<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const runId = c.req.param("run");
  const upload = await readUpload(c, served);
  const couldBeKnown = upload.seed !== undefined || currentPlayerId(c) !== undefined;
  if (!isToken(runId) || !couldBeKnown) throw new RunRefused({ code: "unknown-run" });
  const playerId = await ensurePlayer(c);
  const { store, now } = c.env, { game, stateSchema } = served;
  const outcome = await accept({
    ...upload,
    store,
    game,
    stateSchema,
    playerId,
    runId,
    now: now(),
    replay: (start) => defineReplayJob<T["state"]>(game)(c, start, upload.log),
  });
  const { tick, digest, revision, ranked, unrankedBy, award } = outcome;
  const result = award && { replay: replayPath(served, award.replayId), best: award.best, place: award.place };
  const receipt: Receipt = { tick, digest, revision, ranked, unrankedBy, ...result, player: publicName(playerId) };
  return c.json(receipt);
}
