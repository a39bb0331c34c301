import { Hono } from "hono";
import type { VNode } from "preact";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { TimeAgo } from "../_shell/frame/widgets.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import type { MatchKind } from "./kind.ts";
import { whoHasLeft } from "./lobby.tsx";
import { joinMatch, leaveMatch } from "./seats.ts";
import { deleteMatchesOf, listMatches, moveSeats, seatOf, withPortraits } from "./tables.ts";

const MATCHES_SHOWN = 10;

/**
 * Joining, leaving, and a player's matches on `/me` and in their download, where they go under `exportName`.
 * `addRoutes` adds the game's own routes, under the kind's path.
 */
export function matchFeature<M extends object>(
  kind: MatchKind<M>,
  exportName: string,
  addRoutes: (routes: Hono<AppEnv>) => Hono<AppEnv>,
): Feature {
  return {
    needs: [kind.game],
    routes: () =>
      addRoutes(new Hono<AppEnv>().basePath(kind.path))
        .post("/:id/join", (c) => joinMatch(c, kind))
        .post("/:id/leave", (c) => leaveMatch(c, kind)),
    playerSection: (c, playerId) => playerSection(c, kind, playerId),
    playerTables: [kind.seats],
    // The opponent's id is not this player's data, so it stays out of the download.
    exportPlayer: async (store, playerId) => ({
      [exportName]: (await listMatches(store, kind, playerId)).map((stored) => ({
        id: stored.id,
        seat: seatOf(stored, playerId),
        ...stored.match,
        changedAt: stored.changedAt,
      })),
    }),
    movePlayer: (store, from, to) => moveSeats(store, kind, from, to),
    forgetPlayer: (store, playerId) => deleteMatchesOf(store, kind, playerId),
  };
}

async function playerSection<M>(c: AppContext, kind: MatchKind<M>, playerId: string): Promise<VNode | null> {
  const found = await withPortraits(c.env.store, await listMatches(c.env.store, kind, playerId, MATCHES_SHOWN));
  if (found.length === 0) return null;
  const locale = localeOf(c);
  const { words } = locale;
  return (
    <section class="panel" data-accent={kind.game}>
      <h2>{kind.heading(words)}</h2>
      <div class="options">
        {found.map((stored) => {
          const seat = seatOf(stored, playerId), friend = seat === "host" ? stored.guest : stored.host;
          return (
            <a key={stored.id} class="choice option" href={`${kind.path}/${stored.id}`}>
              {kind.Thumbnail && <kind.Thumbnail match={stored.match} />}
              <span>
                <b>{friend ? nicknameText(friend.nickname, words) : words.match.waitingForFriend}</b>{" "}
                <small>
                  {whoHasLeft(stored, seat, words) ?? kind.words(stored.match, words).standing} ·{" "}
                  <TimeAgo time={stored.changedAt} now={c.env.now()} locale={locale} />
                </small>
              </span>
            </a>
          );
        })}
      </div>
    </section>
  );
}
