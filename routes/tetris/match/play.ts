import * as v from "valibot";
import { decodeLog } from "../../../engines/realtime/codec.ts";
import type { InputLog } from "../../../engines/realtime/log.ts";
import { fromBase64, joinBytes } from "../../../engines/realtime/compression.ts";
import {
  claim,
  CLAIM_MS,
  declareReady,
  isCredible,
  isKeptWaiting,
  judge,
  type LinkMatch,
} from "../../../engines/tetris/versus/referee.ts";
import { type Contestant, opponentOf, type Pair, PLAYERS, versusRules } from "../../../engines/tetris/versus/rules.ts";
import {
  MAX_PLAY_TICKS,
  type News,
  type PlayUpload,
  type Sender,
} from "../../../islands/tetris/versus/link/protocol.ts";
import { isFull } from "../../_matches/lobby.tsx";
import { changeMatch, matchId, requireSeat } from "../../_matches/seats.ts";
import { SEATS, type StoredMatch } from "../../_matches/tables.ts";
import { malformed, readJson } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { Count } from "../../_store/table.ts";
import { replaySide } from "./jobs.ts";
import { newsOf, readNews } from "./news.ts";
import { MAX_ROUND_LOG_BYTES, sideKey, sideOrStart, sides, type StoredSide, tetrisMatches } from "./tables.ts";

const SenderBody = v.object({ seat: v.picklist(PLAYERS), round: Count });
const PlayBody = v.object({ ...SenderBody.entries, from: v.object({ tick: Count, digest: Count }), log: v.string() });

/** Refuses a page that was made for someone who is no longer playing on the device, and says whether it is up to date. */
function isCurrent(c: AppContext, stored: StoredMatch<LinkMatch>, { seat, round }: Sender): boolean {
  if (requireSeat(c, stored) !== SEATS[seat]) throw new Refusal(403, localeOf(c).words.match.notSeated);
  return round === stored.match.round;
}

/** Answers a post that a player makes between two rounds. `change` gives the match as it is afterwards, if it counts. */
async function betweenRounds(
  c: AppContext,
  change: (stored: StoredMatch<LinkMatch>, seat: Contestant) => LinkMatch | false,
): Promise<Response> {
  const sender = await readJson(c, SenderBody);
  await changeMatch(c, tetrisMatches, (stored) => {
    const match = isCurrent(c, stored, sender) && stored.match.startedAt === null && change(stored, sender.seat);
    return match ? { match } : undefined;
  });
  return c.json(await readNews(c));
}

export function receiveReady(c: AppContext): Promise<Response> {
  return betweenRounds(
    c,
    (stored, seat) => isFull(stored) && !stored.match.ready[seat] && declareReady(stored.match, seat, c.env.now()),
  );
}

/** The player has left the page, so no round may begin until they are ready again. */
export function receiveUnready(c: AppContext): Promise<Response> {
  return betweenRounds(c, ({ match }, seat) => match.ready[seat] && { ...match, ready: [false, false] });
}

export function receiveClaim(c: AppContext): Promise<Response> {
  return betweenRounds(
    c,
    ({ match, changedAt }, seat) =>
      isKeptWaiting(match, seat) && c.env.now() - changedAt >= CLAIM_MS && claim(match, seat),
  );
}

/** Replays what a player has sent. What is repeated, late or another tab's changes nothing, and the answer shows why. */
export async function receivePlay(c: AppContext): Promise<Response> {
  const upload = await readJson(c, PlayBody), id = matchId(c), { seat, from } = upload;
  const { bytes, log } = readLog(c, upload);
  let news: News | undefined;
  await changeMatch(c, tetrisMatches, async (stored, transaction) => {
    const { match } = stored, now = c.env.now();
    news = undefined;
    if (!isCurrent(c, stored, upload) || match.startedAt === null) return undefined;
    // The opponent's side is read outside the transaction, or each player's writes would make the other's start again.
    const [own, other] = await Promise.all([
      transaction.read(sides, sideKey(id, match, seat)),
      c.env.store.get(sides, sideKey(id, match, opponentOf(seat))),
    ]);
    const mine = sideOrStart(own.value, match, seat), theirs = sideOrStart(other, match, opponentOf(seat));
    if (from.tick !== mine.state.tick || from.digest !== mine.digest) return undefined;
    if (!isCredible(match, mine, theirs, log, now)) {
      throw new Refusal(422, localeOf(c).words.versusInvitation.notCredible);
    }
    mine.log = joinBytes([mine.log, bytes]);
    if (mine.log.length > MAX_ROUND_LOG_BYTES) throw new Refusal(413, localeOf(c).words.versusInvitation.tooLong);
    Object.assign(mine, await replaySide(c, mine, theirs, log, now));
    transaction.set(sides, sideKey(id, match, seat), mine);

    const both: Pair<StoredSide> = seat === 0 ? [mine, theirs] : [theirs, mine];
    const ended = judge(match, seat, both, now);
    if (!ended) news = newsOf(stored, both);
    return ended && { match: ended };
  });
  return c.json(news ?? await readNews(c));
}

function readLog(c: AppContext, upload: PlayUpload): { bytes: Uint8Array; log: InputLog } {
  try {
    const bytes = fromBase64(upload.log);
    return { bytes, log: decodeLog(bytes, upload.from.tick, versusRules, MAX_PLAY_TICKS) };
  } catch {
    throw malformed(c);
  }
}
