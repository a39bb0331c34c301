import type { ComponentChildren, VNode } from "preact";
import { isTurnOf, rematch, sideOf } from "../../../engines/boards/match.ts";
import type { Locale } from "../../_locales/locale.ts";
import { type FullMatch, isFull, Leave, showLobby, watchMatch } from "../../_matches/lobby.tsx";
import { readMatch } from "../../_matches/seats.ts";
import { otherSeat, type Seat, seatOf, withPortraits } from "../../_matches/tables.ts";
import { Animal } from "../../_shell/animal/pictures.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { Live } from "../../_shell/live.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { nicknameText } from "../../_shell/visitor/nickname.ts";
import { Squares } from "../board/squares.tsx";
import { Table } from "../board/table.tsx";
import { screen } from "../screen.tsx";
import { variantOf } from "../variants.ts";
import { type BoardMatch, boardMatches, matchPosition } from "./kind.tsx";

const REFRESH_SECONDS = 3;

export async function showMatch(c: AppContext, stale: boolean): Promise<Response> {
  const found = await readMatch(c, boardMatches);
  if (!isFull(found)) return showLobby(c, boardMatches, found);
  const locale = localeOf(c), seat = seatOf(found, currentPlayerId(c));
  const myTurn = seat !== undefined && isTurnOf(found.match, seat, variantOf(found.match).rules);
  // Without JavaScript, a reload would get in the way of the player whose turn it is.
  const live = watchMatch(c, boardMatches, found, myTurn ? undefined : REFRESH_SECONDS);
  if (live.unchanged) return c.body(null, 204);
  const stored = (await withPortraits(c.env.store, [found]))[0]!;
  return screen(
    c,
    <MatchTable stored={stored} seat={seat} myTurn={myTurn} path={live.path} locale={locale} stale={stale}>
      <Live watch={live} locale={locale} />
    </MatchTable>,
    { title: boardMatches.words(stored.match, locale.words).title, refresh: live.refresh },
  );
}

interface Props {
  stored: FullMatch<BoardMatch>;
  /** Undefined for someone who is watching. */
  seat: Seat | undefined;
  myTurn: boolean;
  path: string;
  locale: Locale;
  stale: boolean;
  children: ComponentChildren;
}

function MatchTable({ stored, seat, myTurn, path, locale, stale, children }: Props): VNode {
  const { match: words, tictactoe } = locale.words;
  const { match } = stored, variant = variantOf(match);
  const board = { variant, position: matchPosition(match), lastMove: match.moves.at(-1), words: locale.words };
  const next = rematch(match, variant.rules);
  const { tally } = next ?? match;
  const nameOf = (who: Seat): string => nicknameText(stored[who].nickname, locale.words);
  const label = (who: Seat): VNode => (
    <>
      <Animal player={stored[who]} size={28} /> {who === seat ? words.you : <span class="unseen">{nameOf(who)}</span>}
      {" "}
      ({sideOf(match, who)})
    </>
  );
  const previous = match.moves.length <= 1 && match.previous &&
    (match.previous === "draw" ? words.previousDrawn : words.previousWon(nameOf(match.previous)));
  const note = seat === undefined
    ? words.watching(nameOf("host"), nameOf("guest"))
    : next
    ? words.swapSides
    : myTurn
    ? words.yourTurn(sideOf(match, seat))
    : words.theirTurn(nameOf(otherSeat(seat)));
  return (
    <Table
      {...board}
      counts={[[label("host"), tally.host], [tictactoe.draws, tally.draw], [label("guest"), tally.guest]]}
      next={seat && <button type="submit" form="move" class="primary" data-focus>{words.rematch}</button>}
      note={previous ? `${previous} ${note}` : note}
      warning={stale ? words.stale : undefined}
      inPlace
    >
      <PostForm id="move" class="felt" action={path}>
        <input type="hidden" name="revision" value={stored.revision} />
        <Squares
          {...board}
          outfits={{ [sideOf(match, "host")]: stored.host.outfit, [sideOf(match, "guest")]: stored.guest.outfit }}
          move={myTurn ? { name: "square", value: String } : undefined}
        />
      </PostForm>
      <div class="match-controls" hx-boost:inherited="false">
        {children}
        {seat ? <Leave path={path} locale={locale} /> : <a class="button" href={variant.path}>{words.leave}</a>}
      </div>
    </Table>
  );
}
