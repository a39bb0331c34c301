import type { GameTypes } from "../../../islands/shared/game.ts";
import { keepsReplay, type RunPoint, type UnrankedBy } from "../../../islands/shared/protocol.ts";
import { revisionOf } from "../checkpoint.ts";
import { RunRefused } from "../objection.ts";
import { EMPTY_LOG } from "../run_tables.ts";
import type { Stored } from "./read.ts";
import { isAt, type Outcome, type PlayerUpload, type Progress } from "./types.ts";

/** Where an upload's inputs begin. A new run has no state yet. */
export interface Start<T extends GameTypes> {
  run: Progress;
  state?: T["state"];
}

/** Answers an upload that brings nothing new, refuses one that fits nowhere, and otherwise says where it starts. */
export function decide<T extends GameTypes>(
  upload: PlayerUpload<T>,
  stored: Stored<T>,
): { outcome: Outcome } | Start<T> {
  const { game, from, to, version } = upload, { ticket, own, repeated, isSpare } = stored;
  if (ticket && ticket.game !== game.id) throw new RunRefused({ code: "unknown-run" });
  if (ticket?.ending && isAt(ticket.ending, to)) return { outcome: ticket.ending };
  if (own && isAt(own.save, to)) {
    return { outcome: { ...own.save, revision: isSpare ? undefined : revisionOf(own.save) } };
  }
  if (repeated) return { outcome: repeated };
  if (ticket?.ending) throw diverged(ticket.ending);

  const start = own ? { run: own.save, state: own.state } : startOfFork(upload, stored) ?? startOfRun(upload, stored);
  if (!isAt(start.run, from) || start.run.version !== version) throw diverged(start.run);
  return to.tick === 0 ? { outcome: start.run } : start;
}

const diverged = ({ tick, digest }: RunPoint): RunRefused => new RunRefused({ code: "diverged", at: { tick, digest } });

/** A fork is never ranked, as a player could branch until a game went well. */
function startOfFork<T extends GameTypes>(
  { runId, forkOf, inherited }: PlayerUpload<T>,
  stored: Stored<T>,
): Start<T> | null {
  if (forkOf === undefined) return null;
  if (!stored.forkPoint) throw new RunRefused({ code: "unknown-run" });
  const { save, state } = stored.forkPoint;
  const ranking = { ranked: false, unrankedBy: "forked", award: undefined } as const;
  return { run: { ...save, ...ranking, runId, log: inherited && EMPTY_LOG, logBytes: undefined }, state };
}

function startOfRun<T extends GameTypes>(upload: PlayerUpload<T>, { ticket }: Stored<T>): Start<T> {
  const { game, runId, options, version } = upload, issue = ticket?.issue;
  const seed = issue?.seed ?? upload.seed;
  if (seed === undefined) throw new RunRefused({ code: "unknown-run" });
  let unrankedBy: UnrankedBy | undefined;
  if (!game.ranking.boardFor(options)) unrankedBy = "options";
  else if (!issue) unrankedBy = upload.unrankedBy ?? "offline";
  else if (version < issue.version) unrankedBy = "other"; // rules that were already replaced may be easier
  const ranking = { ranked: !unrankedBy, unrankedBy, log: keepsReplay(unrankedBy) ? EMPTY_LOG : undefined };
  return { run: { runId, seed, issuedAt: issue?.at ?? null, version, options, tick: 0, digest: 0, ...ranking } };
}
