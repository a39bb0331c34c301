import { forBoth } from "../../../engines/tetris/versus/duel.ts";
import type { LinkMatch, SideReport } from "../../../engines/tetris/versus/referee.ts";
import { type Pair, PLAYERS } from "../../../engines/tetris/versus/rules.ts";
import type { News } from "../../../islands/tetris/versus/link/protocol.ts";
import { matchId, readMatch } from "../../_matches/seats.ts";
import { seatOf, SEATS, type StoredMatch } from "../../_matches/tables.ts";
import type { AppContext } from "../../_shell/context.ts";
import { IDLE_MS } from "../../_shell/live.tsx";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { openStream, type Poll, type StoredKey } from "../../_shell/waiting/stream.ts";
import { readSides, sideKey, sides, tetrisMatches } from "./tables.ts";

export function newsOf({ revision, match, left }: StoredMatch<LinkMatch>, both: Pair<SideReport>): News {
  const report = ({ state, attacks, digest }: SideReport): SideReport => ({ state, attacks, digest });
  return { revision, match, isLeft: left !== undefined, sides: forBoth((player) => report(both[player])) };
}

export async function readNews(c: AppContext, stored?: StoredMatch<LinkMatch>): Promise<News> {
  stored ??= await readMatch(c, tetrisMatches);
  return newsOf(stored, await readSides(c.env.store, matchId(c), stored.match));
}

/** Gives the match's state as JSON or, to an `EventSource`, as a stream of its changes. */
export async function showNews(c: AppContext): Promise<Response> {
  if (c.req.header("accept") === "text/event-stream") return streamNews(c);
  return uncached(c.json(await readNews(c)));
}

/** Pushes the news whenever the match or someone else's side changes. A player learns of their own side from their posts. */
async function streamNews(c: AppContext): Promise<Response> {
  const id = matchId(c), seat = seatOf(await readMatch(c, tetrisMatches), currentPlayerId(c));
  const others = PLAYERS.filter((player) => SEATS[player] !== seat);
  let seen = "", changedAt = c.env.now();
  return openStream(c, async (): Promise<Poll> => {
    const stored = await c.env.store.get(tetrisMatches.matches, [id]);
    if (!stored) return { news: { id: "", data: "" } };
    const news = await readNews(c, stored);
    const revision = [news.revision, ...others.map((player) => news.sides[player].state.tick)].join();
    const isNew = revision !== seen;
    if (isNew) [seen, changedAt] = [revision, c.env.now()];
    const withinMs = changedAt + IDLE_MS - c.env.now();
    const keys = others.map((player): StoredKey => [sides, sideKey(id, stored.match, player)]);
    return {
      news: isNew ? { id: revision, data: JSON.stringify(news) } : undefined,
      next: withinMs > 0 ? { keys: [[tetrisMatches.matches, [id]], ...keys], withinMs } : undefined,
    };
  });
}
