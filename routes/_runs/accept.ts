import * as v from "valibot";
import { encodeLog } from "../../engines/realtime/codec.ts";
import { sliceLog } from "../../engines/realtime/log.ts";
import { joinBytes, pack } from "../../engines/realtime/packing.ts";
import type { Board } from "../../engines/realtime/ranking.ts";
import { TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";
import type { Game, GameTypes } from "../../islands/shared/game.ts";
import { MAX_LOG_BYTES, MAX_UPLOAD_TICKS, type Position } from "../../islands/shared/protocol.ts";
import { randomToken } from "../_shell/tokens.ts";
import {
  type Award,
  dropLog,
  EMPTY_LOG,
  extendLog,
  readLog,
  type Save,
  type SaveKey,
  saves,
  spareSlot,
  tickets,
} from "../_store/runs.ts";
import { MAX_PACKED_REPLAY_BYTES, recordFinish } from "../_store/scores.ts";
import type { Store, Transaction } from "../_store/store.ts";
import { packState, stampOf, unpackState } from "./checkpoint.ts";
import { RunRefused } from "./objection.ts";
import type { ServedGame } from "./served_game.ts";
import type { Submission } from "./upload.ts";
import { verifier } from "./verifier.ts";

/** A browser's clock may run a little fast, and the clocks of two servers may differ. */
const CLOCK_DRIFT = 1.01;
const CLOCK_SLACK_MS = 2000;

/** One upload, and whose it is. */
export interface Delivery<T extends GameTypes> {
  store: Store;
  game: Game<T>;
  stateSchema: ServedGame<T>["stateSchema"];
  playerId: string;
  runId: string;
  submission: Submission<T>;
  now: number;
}

/** Where a run stands after an upload. */
export interface Standing extends Position {
  ranked: boolean;
  award?: Award;
  stamp?: string;
}

/** A run between two uploads. */
type Progress = Omit<Save, "state" | "savedAt">;

/** Replays an upload, and stores the save or the result that follows from it, all or nothing. */
export function accept<T extends GameTypes>(delivery: Delivery<T>): Promise<Standing> {
  const { store, game, stateSchema, playerId, runId, submission, now } = delivery;
  const { rules, log, from, to } = submission;
  return store.transact(async (transaction) => {
    const [{ value: ticket }, slot] = await Promise.all([
      transaction.read(tickets, [playerId, runId]),
      openSlot(delivery, transaction),
    ]);
    if (ticket && ticket.game !== game.id) throw new RunRefused({ code: "unknown-run" });
    if (ticket?.ending) return isAt(ticket.ending, to) ? ticket.ending : diverged(ticket.ending);

    const { key, held, isSpare } = slot;
    const stamped = (save: Save): Standing => ({ ...save, stamp: isSpare ? undefined : stampOf(save) });
    const own = held?.save.runId === runId ? held : undefined;
    if (own && isAt(own.save, to)) return stamped(own.save);
    const run = own?.save ?? begin(delivery, ticket?.issue);
    if (!isAt(run, from) || run.version !== rules.version) diverged(run);
    if (log.to === 0) return run;
    if (run.issuedAt !== null && log.to > allowedTicks(now - run.issuedAt)) throw new RunRefused({ code: "too-fast" });

    const state = own?.state ?? rules.start(run.options, run.seed);
    await verifier.play(rules, state, log);
    if (state.tick !== log.to) throw new RunRefused({ code: "after-the-end" });

    if (held && !own && !state.over) {
      const stamp = stampOf(held.save);
      if (!isSpare && submission.replaces !== stamp) throw new RunRefused({ code: "newer-save", stamp });
      dropLog(transaction, key, held.save.log);
    }
    const next = { ...await rank(delivery, transaction, key, run, state), ...to };
    if (!next.log) dropLog(transaction, key, run.log);
    if (state.over) {
      const ending = { ...to, ranked: next.ranked, award: next.award };
      transaction.set(tickets, [playerId, runId], { game: game.id, ending });
      if (own) transaction.delete(saves, key);
      return ending;
    }
    v.assert(stateSchema, state); // a save that could not be read back must not be acknowledged
    const save = { ...next, state: await packState(state), savedAt: now };
    transaction.set(saves, key, save);
    return stamped(save);
  });
}

/** Chooses where a run is saved, and reads what is there. A damaged save counts as none. */
async function openSlot<T extends GameTypes>(
  { game, stateSchema, playerId, runId, submission }: Delivery<T>,
  transaction: Transaction,
): Promise<{ key: SaveKey; isSpare: boolean; held?: { save: Save; state: T["state"] } }> {
  const mainKey: SaveKey = [playerId, game.id], spareKey: SaveKey = [playerId, spareSlot(game.id)];
  const [main, spare] = await Promise.all([
    transaction.read(saves, mainKey),
    submission.ended ? transaction.read(saves, spareKey) : undefined,
  ]);
  const isSpare = spare !== undefined && main.value?.runId !== runId;
  const { value: save } = isSpare ? spare : main;
  const state = save && await unpackState(save, stateSchema);
  return { key: isSpare ? spareKey : mainKey, isSpare, held: state && { save, state } };
}

const isAt = (here: Position, there: Position): boolean => here.tick === there.tick && here.digest === there.digest;

function diverged({ tick, digest }: Position): never {
  throw new RunRefused({ code: "diverged", at: { tick, digest } });
}

function allowedTicks(elapsedMs: number): number {
  return (elapsedMs * CLOCK_DRIFT + CLOCK_SLACK_MS) / 1000 * TICKS_PER_SECOND;
}

function begin<T extends GameTypes>(
  { game, runId, submission }: Delivery<T>,
  issue: { seed: number; version: number; at: number } | undefined,
): Progress {
  const { options, version } = submission;
  const seed = issue?.seed ?? submission.seed;
  if (seed === undefined) throw new RunRefused({ code: "unknown-run" });
  // Rules that were already replaced when the run was issued may be easier.
  const ranked = !!issue && version >= issue.version && game.ranking.boardFor(options) !== null;
  const log = ranked ? EMPTY_LOG : undefined;
  return { runId, seed, issuedAt: issue?.at ?? null, version, options, tick: 0, digest: 0, ranked, log };
}

/** Keeps a ranked run's log until it has a result, and then turns the log into a replay and a score. */
async function rank<T extends GameTypes>(
  delivery: Delivery<T>,
  transaction: Transaction,
  key: SaveKey,
  run: Progress,
  state: T["state"],
): Promise<Progress> {
  const { store, game, playerId, submission: { log, unranked }, now } = delivery;
  const board: Board | null = game.ranking.boardFor(run.options);
  if (!run.log || !board) return run;
  const unrankedRun = { ...run, ranked: false, log: undefined };
  const result = game.ranking.result(state, run.options);
  const settled = result !== null || state.over;
  // Only a pause makes a browser send less than a full upload of a game that goes on.
  const paused = !settled && log.to - log.from < MAX_UPLOAD_TICKS;
  const bytes = encodeLog(sliceLog(log, log.from, Math.max(result?.tick ?? log.to, log.from)));
  if (unranked || (paused && board.pauseUnranks) || run.log.bytes + bytes.length > MAX_LOG_BYTES) return unrankedRun;
  if (!settled) return { ...run, log: await extendLog(transaction, key, run.log, bytes) };

  const earlier = await readLog(store, key, run.log);
  const packed = earlier && await pack(joinBytes([earlier, bytes]));
  if (!packed || packed.length > MAX_PACKED_REPLAY_BYTES) return unrankedRun;
  const { version, options, seed } = run;
  const replayId = randomToken();
  const score = { board: board.id, unit: board.unit, value: result?.value ?? null, at: now };
  const replay = { ...score, replayId, playerId, game: game.id, version, options, seed };
  return { ...run, log: undefined, award: { replayId, best: await recordFinish(transaction, replay, packed) } };
}
