// What a match's address shows while there is nobody to play: the invitation, the way in, or who has left.
import type { VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { Locale } from "../_locales/locale.ts";
import { Animal } from "../_shell/animal/pictures.tsx";
import { type AppContext, shareUrl } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { CopyField, QrCode } from "../_shell/frame/widgets.tsx";
import { Live, type Watch, watch } from "../_shell/live.tsx";
import { currentPlayerId } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import type { MatchKind } from "./kind.ts";
import { matchId, matchPath } from "./seats.ts";
import {
  hasLeft,
  otherSeat,
  type Seat,
  type Seated,
  seatOf,
  SEATS,
  type StoredMatch,
  withPortraits,
} from "./tables.ts";

const POLL_MS = 800;
/** Slow, so that there is time to copy the link between two reloads. */
const INVITATION_REFRESH_SECONDS = 10;

export type FullMatch<M> = StoredMatch<M> & { guest: Seated };

/** Whether both players are there. If not, `showLobby` answers. */
export function isFull<M>(stored: StoredMatch<M>): stored is FullMatch<M> {
  return stored.guest !== undefined && stored.left === undefined;
}

/** Has a page wait for the match's next change. */
export function watchMatch<M>(
  c: AppContext,
  kind: MatchKind<M>,
  { revision, changedAt }: StoredMatch<M>,
  refreshSeconds: number | undefined,
): Watch {
  const keys = [[kind.matches, [matchId(c)]] as const];
  return watch(c, { path: matchPath(c, kind), revision, changedAt, keys, pollMs: POLL_MS, refreshSeconds });
}

export async function showLobby<M>(c: AppContext, kind: MatchKind<M>, found: StoredMatch<M>): Promise<Response> {
  const locale = localeOf(c), { words } = locale, path = matchPath(c, kind);
  const seat = seatOf(found, currentPlayerId(c));
  const { title, howToInvite, invited } = kind.words(found.match, words);

  if (seat && !found.left) {
    const live = watchMatch(c, kind, found, INVITATION_REFRESH_SECONDS);
    if (live.unchanged) return c.body(null, 204);
    const url = shareUrl(c, path);
    const invitation = (
      <div class="sheet panel invitation">
        <h1>{title}</h1>
        <p>{howToInvite}</p>
        <QrCode text={url} label={words.match.qr} />
        <CopyField id="invitation" label={words.match.link} value={url} locale={locale} />
        <div class="row spread">
          <p role="status">{words.match.waitingForFriend}</p>
          <Leave path={path} locale={locale} />
        </div>
        <Live watch={live} locale={locale} />
      </div>
    );
    return kind.screen(c, invitation, { title, refresh: live.refresh });
  }

  // Whoever has been left goes on watching, or a friend who came back would wait for them in vain.
  const isLeftAlone = seat !== undefined && hasLeft(found, otherSeat(seat));
  const live = isLeftAlone && !hasLeft(found, seat)
    ? watchMatch(c, kind, found, INVITATION_REFRESH_SECONDS)
    : undefined;
  if (live?.unchanged) return c.body(null, 204);
  const stored = (await withPortraits(c.env.store, [found]))[0]!, { left, match } = stored;
  const wayIn = (
    <div class="sheet panel invitation centred">
      {left && kind.Thumbnail ? <kind.Thumbnail match={match} /> : <kind.Picture />}
      <h1>{title}</h1>
      {left ? <p role="status">{whoHasLeft(stored, seat, words)}</p> : (
        <p>
          <Animal player={stored.host} pose="cheer" size={56} /> {invited(nicknameText(stored.host.nickname, words))}
        </p>
      )}
      {left && !seat
        ? <a class="button primary" href={kind.home(match)}>{words.tictactoe.newGame}</a>
        : (
          <PostForm class="stack" action={`${path}/${isLeftAlone ? "leave" : "join"}`}>
            <button type="submit" class="primary">
              {isLeftAlone ? words.tictactoe.newGame : left ? words.home.continue : words.match.join}
            </button>
          </PostForm>
        )}
      {live && <Live watch={live} locale={locale} />}
    </div>
  );
  return kind.screen(c, wayIn, { title, description: words.match.preview, refresh: live?.refresh });
}

/** Undefined while nobody has. A player hears of their friend's leaving before their own. */
export function whoHasLeft(stored: StoredMatch<unknown>, seat: Seat | undefined, words: Catalogue): string | undefined {
  if (!stored.left) return undefined;
  const other = SEATS.find((each) => each !== seat && hasLeft(stored, each));
  return other ? words.match.hasLeft(nicknameText(stored[other]!.nickname, words)) : words.match.youLeft;
}

export function Leave({ path, locale }: { path: string; locale: Locale }): VNode {
  return (
    <PostForm action={`${path}/leave`}>
      <button type="submit">{locale.words.match.leave}</button>
    </PostForm>
  );
}
