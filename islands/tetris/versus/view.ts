// Two fields side by side where there is room. On a narrow screen the opponent's is a small one, under the previews.
import { cellAt, EMPTY } from "../../../engines/tetris/field.ts";
import { waitingRows } from "../../../engines/tetris/garbage.ts";
import { COLUMNS, VISIBLE_ROWS } from "../../../engines/tetris/tuning.ts";
import { type DuelOptions, forBoth } from "../../../engines/tetris/versus/duel.ts";
import { PLAYERS, type VersusState } from "../../../engines/tetris/versus/rules.ts";
import type { Effects, GameContext, Size, View } from "../../shared/game.ts";
import { COLOURS } from "../drawing/blocks.ts";
import { CELL, NEXT_BOX, PICTURE, sizeFor, WELL } from "../drawing/layout.ts";
import { createFieldView } from "../drawing/view.ts";
import type { Duel } from "./types.ts";

const BOTH: Size = { width: 2 * PICTURE.width, height: PICTURE.height };
/** A room at least this much wider than it is high gets both fields at full size. */
const WIDE_ASPECT = 1.15;
const SMALL_CELL = 10;
const SMALL_WELL = { x: NEXT_BOX.x + 2, floor: WELL.y + WELL.height };
const METER = { x: WELL.x - 12, width: 7 };
const SILENCE: Effects = { play() {}, hitStop() {} };

export const sizeForBoth = (room: Size): Size => sizeFor(room, BOTH);
export const sizeForEither = (room: Size): Size =>
  room.width >= WIDE_ASPECT * room.height ? sizeForBoth(room) : sizeFor(room);
export const showsBoth = ({ width }: Size): boolean => Math.round(width) >= BOTH.width;

export function createDuelView(context: GameContext<Duel>, { computer }: DuelOptions): View<Duel> {
  const views = forBoth((player) => createFieldView(context, player));
  return {
    onEvent({ player, event }, { sides }, effects) {
      if (player === 0 || !computer) views[player].onEvent(event, sides[player], effects);
      else if (showsBoth(context.size)) {
        views[player].onEvent(
          event.type === "lock" ? { ...event, finesseFault: false } : event,
          sides[player],
          SILENCE,
        );
      }
    },
    draw(canvas, { sides }, frame) {
      const { width, height, scale } = frame, shown = showsBoth(frame) ? PLAYERS : [0] as const;
      if (frame.phase === "title") return views[0].draw(canvas, sides[0], frame);
      canvas.clearRect(0, 0, width, height);
      for (const player of shown) {
        const left = (width - shown.length * PICTURE.width) / 2 + player * PICTURE.width;
        canvas.save();
        canvas.translate(Math.round(left * scale) / scale, Math.round((height - PICTURE.height) / 2 * scale) / scale);
        views[player].draw(canvas, sides[player], { ...frame, ...PICTURE });
        drawMeter(canvas, sides[player]);
        if (shown.length === 1) drawSmallField(canvas, sides[1]);
        canvas.restore();
      }
    },
  };
}

/** The rows that wait to rise, as a bar beside the well with a notch for each. */
function drawMeter(canvas: CanvasRenderingContext2D, { garbage }: VersusState): void {
  canvas.fillStyle = "#ff4d5e";
  for (let row = 1; row <= Math.min(waitingRows(garbage), VISIBLE_ROWS); row++) {
    canvas.fillRect(METER.x, WELL.y + WELL.height - row * CELL + 1, METER.width, CELL - 2);
  }
}

function drawSmallField(canvas: CanvasRenderingContext2D, { field }: VersusState): void {
  const { x: left, floor } = SMALL_WELL, [width, height] = [COLUMNS * SMALL_CELL, VISIBLE_ROWS * SMALL_CELL];
  canvas.fillStyle = "#8f9bff66";
  canvas.fillRect(left - 2, floor - height, width + 4, height + 2);
  canvas.fillStyle = "#0a0c1c";
  canvas.fillRect(left, floor - height, width, height);
  for (let y = 0; y < Math.min(field.rows.length, VISIBLE_ROWS); y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const cell = cellAt(field, x, y);
      if (cell === EMPTY) continue;
      canvas.fillStyle = COLOURS[cell]!;
      canvas.fillRect(left + x * SMALL_CELL, floor - (y + 1) * SMALL_CELL, SMALL_CELL - 1, SMALL_CELL - 1);
    }
  }
}
