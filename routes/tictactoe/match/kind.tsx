import * as v from "valibot";
import type { Position } from "../../../engines/boards/rules.ts";
import type { Match } from "../../../engines/boards/match.ts";
import type { MatchKind } from "../../_matches/kind.ts";
import { defineMatchTables } from "../../_matches/tables.ts";
import { Count } from "../../_store/table.ts";
import { Thumbnail } from "../board/drawing.tsx";
import { statusText, variantName } from "../board/wording.ts";
import { Picture } from "../picture.tsx";
import { screen } from "../screen.tsx";
import { PATH, VARIANT_IDS, type VariantId, variantOf } from "../variants.ts";

export type BoardMatch = Match & { board?: VariantId | undefined };

/** Undefined only for a damaged record, which is never read as a match. */
function positionIn(match: BoardMatch): Position | undefined {
  const { rules } = variantOf(match);
  return rules.positionOf({ ...rules.newGame, moves: match.moves });
}

export const matchPosition = (match: BoardMatch): Position => positionIn(match)!;

const schema = v.pipe(
  v.object({
    board: v.optional(v.picklist(VARIANT_IDS)),
    moves: v.array(v.number()),
    tally: v.object({ host: Count, guest: Count, draw: Count }),
    previous: v.optional(v.picklist(["host", "guest", "draw"])),
  }),
  v.check((match) => positionIn(match) !== undefined),
);

export const boardMatches: MatchKind<BoardMatch> = {
  ...defineMatchTables<BoardMatch>("match", schema),
  game: "tictactoe",
  path: `${PATH}/match`,
  home: (match) => match ? variantOf(match).path : PATH,
  words(match, words) {
    const variant = variantOf(match), status = statusText(matchPosition(match), words);
    if (variant.id === "classic") return { ...words.match, standing: status };
    const name = variantName(variant, words);
    return { ...words.match, title: words.boards.withFriend(name), standing: `${name} · ${status}` };
  },
  heading: ({ match }) => match.yours,
  Picture,
  Thumbnail: ({ match }) => <Thumbnail cells={matchPosition(match).cells} />,
  screen,
};
