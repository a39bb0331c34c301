import type { VNode } from "preact";
import type { Position, Stroke } from "../../../engines/boards/rules.ts";
import { EMPTY } from "../../../engines/boards/marks.ts";
import { verdictOf } from "../../../engines/boards/classic/solver.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { type Outfit, thingIn } from "../../_shell/animal/outfit.ts";
import { lookUrl } from "../../_shell/animal/pictures.tsx";
import type { Variant } from "../variants.ts";
import { SmallBoards } from "./ultimate.tsx";
import { placeOf, squareText, strokeText } from "./wording.ts";

/** A position, as it is shown. */
export interface BoardProps {
  variant: Variant;
  position: Position;
  lastMove: number | undefined;
  words: Catalogue;
}

interface SquaresProps extends BoardProps {
  /** The field that a legal square submits, and its value. Without it, no square can be played. */
  move?: { name: string; value(square: number): string } | undefined;
  losingMove?: number | undefined;
  hint?: boolean | undefined;
  /** Whose look each side's marks have. */
  outfits: Record<string, Outfit | undefined>;
}

/** How far a stroke runs past the centres of the squares at its ends, in squares. */
const OVERSHOOT = 0.25;

/** The buttons, for inside a form. A taken square stays a button, so that the focus and arrow keys can rest on it. */
export function Squares(props: SquaresProps): VNode {
  const { variant, position, words, move, lastMove, losingMove, hint, outfits } = props;
  const { cells, side, legal, strokes } = position, { width } = variant.rules;
  return (
    <div class={`board ${variant.id} next-${side}`} role="group" aria-label={words.tictactoe.board} data-width={width}>
      {cells.split("").map((mark, square) => {
        const id = `square-${square}`;
        const label = squareText(variant, position, square, words);
        if (move && legal.includes(square)) {
          const verdict = hint ? verdictOf(cells, square) : undefined;
          return (
            <button
              key={id}
              id={id}
              type="submit"
              name={move.name}
              value={move.value(square)}
              class={verdict}
              title={verdict && words.tictactoe.verdicts[verdict]}
              aria-label={label}
            />
          );
        }
        const isDressed = thingIn(outfits[mark], "marks") !== undefined;
        const kind = mark === EMPTY
          ? undefined
          : `mark-${mark}` + (isDressed ? " dressed" : "") + (square === lastMove ? " last" : "") +
            (square === losingMove ? " mistake" : "");
        // On the biggest board, this scrolls to the last move and has a screen reader go on from there.
        const autofocus = variant.id === "five" && square === lastMove;
        return (
          <button
            key={id}
            id={id}
            type="button"
            class={kind}
            autofocus={autofocus || undefined}
            aria-disabled="true"
            aria-label={label}
          >
            {isDressed && <img src={lookUrl("marks", outfits[mark], mark === "X" ? "X" : "O")} alt="" />}
          </button>
        );
      })}
      {variant.id === "ultimate" && <SmallBoards position={position} words={words} />}
      {strokes.length > 0 && (
        <svg
          class="strokes"
          viewBox={`0 0 ${width} ${width}`}
          role="img"
          aria-label={strokes.map((stroke) => strokeText(variant, stroke, words)).join(" ")}
        >
          {strokes.map((stroke) => <path key={stroke} d={strokePath(variant, stroke)} pathLength={1} />)}
        </svg>
      )}
    </div>
  );
}

function strokePath(variant: Variant, [from, to]: Stroke): string {
  const [top, left] = placeOf(variant, from), [bottom, right] = placeOf(variant, to);
  const [dx, dy] = [Math.sign(right - left) * OVERSHOOT, Math.sign(bottom - top) * OVERSHOOT];
  return `M${left - 0.5 - dx} ${top - 0.5 - dy}L${right - 0.5 + dx} ${bottom - 0.5 + dy}`;
}
