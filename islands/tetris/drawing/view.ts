import { filledCellIn } from "../../../engines/tetris/field.ts";
import type { LockEvent, TetrisState } from "../../../engines/tetris/state.ts";
import { COLUMNS } from "../../../engines/tetris/tuning.ts";
import type { View } from "../../shared/game.ts";
import { type Burst, createParticles } from "../../shared/drawing/particles.ts";
import { type Animation, dropTrail, glint, rowClear } from "./animations.ts";
import { drawBackdrop } from "./backdrop.ts";
import { blockPainter, COLOURS } from "./blocks.ts";
import { callout, levelLine, type Line, linesFor } from "./callouts.ts";
import { CELL, leftOf, PICTURE, topOf } from "./layout.ts";
import { type Brush, drawGhost, drawPanels, drawPiece, drawPreviews, drawWell } from "./scene.ts";
import { playEvent } from "../sounds.ts";
import { drawStack } from "./stack.ts";
import type { FieldContext, Tetris } from "../types.ts";

const MAX_PARTICLES = 240;
const UPWARDS = -Math.PI / 2;
const CHIPS: Omit<Burst, "colours"> = {
  shape: "chip",
  count: 3,
  size: [3, 7],
  lifeMs: [300, 650],
  speed: [80, 300],
  spread: Math.PI,
  radius: CELL / 2,
  gravity: 900,
};

/** How far the well gives under a hard drop, and for each row cleared, and how quickly it springs back. */
const DROP_DIP = 2, ROW_DIP = 1, DIP_HALF_LIFE_MS = 45;
/** Bright flashes stay under three a second, however fast the player is. */
const MIN_FLASH_GAP_MS = 340;
const GREY_ROW_MS = 30;

interface Running {
  animation: Animation;
  startMs: number;
}

export function createView(context: FieldContext): View<Tetris> {
  return createFieldView(context, 0);
}

/** `player` says whose look the blocks have. */
export function createFieldView(context: FieldContext, player: number): View<Tetris> {
  const particles = createParticles(MAX_PARTICLES);
  // Under reduced motion the shell turns `shake` off, which stills everything here that is only decoration.
  let running: Running[] = [], saying: Running | null = null, said: Line[] = [];
  let nowMs = 0, flashedAtMs = -Infinity, overAtMs = -Infinity, dip = 0;

  const begin = (animation: Animation): number => running.push({ animation, startMs: nowMs });

  function say(lines: Line[]): void {
    said = lines;
    if (lines.length > 0) saying = { animation: callout(lines, context.shake), startMs: nowMs };
  }

  function animateLock(lock: LockEvent): void {
    const { piece, droppedRows, cleared } = lock;
    const bright = context.flashes && nowMs - flashedAtMs >= MIN_FLASH_GAP_MS;
    if (cleared.length > 0 && bright) flashedAtMs = nowMs;
    if (lock.finesseFault && context.preferences.faultSignal) begin(glint(piece, "#ff3b4e", 450));
    else if (cleared.length === 0 && context.flashes) begin(glint(piece, "#ffffff", 160));
    for (const row of cleared) begin(rowClear(row, bright));
    say(linesFor(lock, context));
    if (!context.shake) return;

    if (droppedRows > 0) begin(dropTrail(piece, droppedRows));
    dip = (droppedRows > 0 ? DROP_DIP : 0) + cleared.length * ROW_DIP;
    for (const { y, kinds } of cleared) {
      for (let x = 0; x < COLUMNS; x++) {
        const colours = [COLOURS[filledCellIn(kinds, x)]!];
        particles.emit({ ...CHIPS, colours }, leftOf(x + 0.5), topOf(y - 0.5), UPWARDS);
      }
    }
  }

  /** Draws an animation if it is still going, and says whether it was. */
  function show(brush: Brush, { animation, startMs }: Running): boolean {
    const progress = (nowMs - startMs) / animation.durationMs;
    if (progress >= 1) return false;
    brush.canvas.save();
    animation.draw(brush, progress);
    brush.canvas.restore();
    return true;
  }

  function drawPlay(brush: Brush, state: TetrisState, scale: number): void {
    drawStack(brush, state.field, scale, state.over && !state.completed ? (nowMs - overAtMs) / GREY_ROW_MS : 0, player);
    running = running.filter((each) => show(brush, each));
    particles.draw(brush.canvas);
    if (saying && !show(brush, saying)) saying = null;
    // The piece comes last, so that no effect ever covers it.
    if (state.over || state.stuck) return;
    if (context.preferences.ghost) drawGhost(brush, state);
    drawPiece(brush, state);
  }

  return {
    onEvent(event, state, effects) {
      playEvent(event, effects, context.preferences.faultSignal);
      if (event.type === "lock") animateLock(event);
      else if (event.type === "level") say([...said, levelLine(event.level, context.words)]);
      else if (event.type === "over") overAtMs = nowMs;
      else if (event.type === "undo") [running, saying] = [[], null];
      else if (event.type === "turn" && event.spin !== "none") begin(glint(state.piece, "#ffffff", 220));
    },

    draw(canvas, state, { width, height, scale, elapsedMs, phase }) {
      nowMs += elapsedMs;
      dip /= 2 ** (elapsedMs / DIP_HALF_LIFE_MS);
      particles.advance(elapsedMs);
      const toPixel = (units: number): number => Math.round(units * scale) / scale;
      const brush = { canvas, block: blockPainter(canvas, scale, player) };

      canvas.clearRect(0, 0, width, height);
      if (phase === "title") return drawBackdrop(brush, { width, height }, context.shake ? nowMs : 0);
      canvas.save();
      canvas.translate(toPixel((width - PICTURE.width) / 2), toPixel((height - PICTURE.height) / 2));
      drawPanels(brush);
      drawPreviews(brush, state);
      canvas.translate(0, toPixel(dip));
      drawWell(brush, state);
      drawPlay(brush, state, scale);
      canvas.restore();
    },
  };
}
