import * as v from "valibot";
import { NEW_MATCH, playInMatch, rematch } from "../../../engines/boards/match.ts";
import { matchFeature } from "../../_matches/feature.tsx";
import { changeMatch, createMatch, requireSeat } from "../../_matches/seats.ts";
import { leftAfterReturn, MATCH_IDLE_DAYS } from "../../_matches/tables.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import type { Feature } from "../../_shell/feature.ts";
import { readPost, Text, Whole } from "../../_shell/forms/schema.ts";
import { ensurePlayer } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice, takeNotice } from "../../_shell/visitor/notice.ts";
import { PATH, VARIANT_IDS, variantOf } from "../variants.ts";
import { boardMatches } from "./kind.tsx";
import { showMatch } from "./view.tsx";

const InviteForm = v.object({ board: v.optional(v.picklist(VARIANT_IDS), "classic") });
const MoveForm = v.object({ square: v.optional(v.fallback(Whole, -1)), revision: Text });

/** Any of the boards, with a friend on another device. */
export const match: Feature = {
  ...matchFeature(boardMatches, "matches", (routes) =>
    routes
      .get("/", (c) => c.redirect(PATH))
      .post("/", invite)
      .get("/:id", (c) => showMatch(c, takeNotice(c) === "stale"))
      .post("/:id", move)),
  playerStyles: ["tictactoe/marks"],
  privacy: ({ privacy }) => ({ title: privacy.matchesTitle, text: privacy.matches(MATCH_IDLE_DAYS) }),
};

async function invite(c: AppContext): Promise<Response> {
  const { board } = await readPost(c, InviteForm);
  return createMatch(c, boardMatches, { ...NEW_MATCH, board });
}

/** htmx is given the board at once, so that a move is one request. */
async function move(c: AppContext): Promise<Response> {
  const isStale = await play(c) === "stale";
  if (wantsFragment(c)) return showMatch(c, isStale);
  return isStale ? redirectWithNotice(c, c.req.path, "stale") : c.redirect(c.req.path, 303);
}

/** Plays a square or, when none is named, starts the rematch. */
async function play(c: AppContext): Promise<"played" | "stale"> {
  const { square, revision } = await readPost(c, MoveForm);
  let repeated = false;
  const applied = await changeMatch(c, boardMatches, (stored) => {
    const seat = requireSeat(c, stored), { match } = stored, { rules } = variantOf(match);
    if (revision !== `${stored.revision}`) {
      // A double click, or both pressing Rematch, has had its effect already and needs no explaining.
      repeated = square === match.moves.at(-1);
      return undefined;
    }
    const next = square === undefined ? rematch(match, rules) : playInMatch(match, seat, square, rules);
    if (!next || !stored.guest) throw new Refusal(409, localeOf(c).words.match.notAllowed);
    return { match: { ...match, ...next }, left: leftAfterReturn(stored, seat) };
  });
  if (applied) await ensurePlayer(c);
  return applied || repeated ? "played" : "stale";
}
