import { opposite } from "../../engines/boards/marks.ts";
import type { AppContext } from "../_shell/context.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { randomSeed } from "../_shell/visitor/tokens.ts";
import { addressOf, SEEDS, type Series } from "./address.ts";
import { levelText } from "./board/wording.ts";
import { BOOSTED, screen } from "./screen.tsx";

/** The form's fields are those of the game's address, so submitting it simply opens a new game. */
export function showOpponents(c: AppContext, series: Series): Response {
  const catalogue = localeOf(c).words, { tictactoe: words, shell } = catalogue, { variant } = series;
  const { level: chosen, side } = series.computer ?? { level: "medium", side: "O" };
  return screen(
    c,
    <form class="sheet panel chooser" action={variant.path} {...BOOSTED}>
      <h1>{words.opponent}</h1>
      <fieldset class="options levels">
        <legend>{words.playAgainst}</legend>
        {variant.rules.levels.map((level) => (
          <label key={level} class="choice option">
            <input
              type="radio"
              name="computer"
              value={level}
              checked={level === chosen}
              data-focus={level === chosen || undefined}
            />
            <span>
              <b>{levelText(variant, level, catalogue).name}</b>{" "}
              <small>{levelText(variant, level, catalogue).note}</small>
            </span>
          </label>
        ))}
        <label class="choice option">
          <input type="radio" name="computer" value="" />
          <span>
            <b>{words.twoPlayers}</b> <small>{words.twoPlayersNote}</small>
          </span>
        </label>
      </fieldset>
      <fieldset class="options sides">
        <legend>{words.yourSide}</legend>
        {(["X", "O"] as const).map((you) => (
          <label key={you} class="choice">
            <input type="radio" name="you" value={you} checked={you === opposite(side)} />
            {words.sides[you]}
          </label>
        ))}
      </fieldset>
      {variant.id !== "classic" && <input type="hidden" name="seed" value={randomSeed() % SEEDS} />}
      <div class="row">
        <button type="submit" class="primary">{words.start}</button>
        <a id="cancel" class="button" href={addressOf(series)}>{shell.cancel}</a>
      </div>
    </form>,
  );
}
