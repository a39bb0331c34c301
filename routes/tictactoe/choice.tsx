import type { AppContext } from "../_shell/context.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { addressOf, positionOf, type Series } from "./address.ts";
import { Thumbnail } from "./board/drawing.tsx";
import { variantName } from "./board/wording.ts";
import { BOOSTED, screen } from "./screen.tsx";
import { VARIANTS } from "./variants.ts";

/** A few moves of a game on each board, for its picture. */
const SAMPLES = { classic: "5137", ultimate: "e5d4b2f5h6e9e7d2c4i1g2b6", five: "h8i7g7i9i8j8g8f8g9h10g6g10f6" };

/** The three boards with their rules. The one that is being played leads back to its game. */
export function showBoards(c: AppContext, series: Series): Response {
  const { words } = localeOf(c);
  return screen(
    c,
    <div class="sheet panel chooser" {...BOOSTED}>
      <h1>{words.boards.choose}</h1>
      <div class="options boards">
        {Object.values(VARIANTS).map((variant) => {
          const game = { ...variant.rules.newGame, moves: variant.squaresIn(SAMPLES[variant.id]) };
          return (
            <a
              key={variant.id}
              class="choice option"
              href={variant === series.variant ? addressOf(series) : variant.path}
            >
              <Thumbnail cells={positionOf({ variant, game }).cells} />
              <span>
                <b>{variantName(variant, words)}</b> <small>{words.boards.rules[variant.id]}</small>
              </span>
            </a>
          );
        })}
      </div>
      <div class="row">
        <a id="cancel" class="button" href={addressOf(series)}>{words.shell.cancel}</a>
      </div>
    </div>,
    { title: words.boards.choose },
  );
}
