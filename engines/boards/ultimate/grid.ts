import { LINES, SQUARES } from "../classic/board.ts";
import type { Stroke } from "../rules.ts";
import type { Grid } from "../searched.ts";
import { linesHeld, Outcome, PLACE_VALUES, smallBoard } from "./small_board.ts";

export const WIDTH = 9;
const CENTRE = 4;
const ANY_BOARD = -1;
/** What a certain line of three boards is worth in an estimate. */
const LINE_VALUE = 10_000;
/** What it is worth to be free to choose a board. */
const FREE_CHOICE_VALUE = 400;

/** The square at a place of a small board. Boards and places are both numbered row by row from 0 to 8. */
export function squareAt(board: number, place: number): number {
  return (Math.floor(board / 3) * 3 + Math.floor(place / 3)) * WIDTH + board % 3 * 3 + place % 3;
}

export function boardAt(square: number): number {
  return Math.floor(square / (3 * WIDTH)) * 3 + Math.floor(square % WIDTH / 3);
}

export function placeAt(square: number): number {
  return Math.floor(square / WIDTH) % 3 * 3 + square % 3;
}

export class UltimateGrid implements Grid {
  private readonly patterns = new Int32Array(SQUARES.length);
  private readonly outcomes = new Int32Array(SQUARES.length);
  private readonly xChances = new Float64Array(SQUARES.length).fill(smallBoard(0).xChance);
  private readonly oChances = new Float64Array(SQUARES.length).fill(smallBoard(0).oChance);
  /** For each move made, the board that its reply must go in. */
  private readonly targets = [ANY_BOARD];
  private digitToMove: number = Outcome.x;
  private won = false;

  allows(square: number): boolean {
    const board = boardAt(square), target = this.target();
    return (target === ANY_BOARD || target === board) &&
      smallBoard(this.patterns[board]!).free.includes(placeAt(square));
  }

  moves(): number[] {
    const moves: number[] = [], target = this.target();
    for (let board = 0; board < SQUARES.length; board++) {
      if (target !== ANY_BOARD && target !== board) continue;
      const pattern = this.patterns[board]!;
      for (const place of smallBoard(pattern).free) {
        const takesBoard = smallBoard(pattern + this.digitToMove * PLACE_VALUES[place]!).outcome === this.digitToMove;
        if (takesBoard) moves.unshift(squareAt(board, place));
        else moves.push(squareAt(board, place));
      }
    }
    return moves;
  }

  play(square: number): void {
    const board = boardAt(square), place = placeAt(square), digit = this.digitToMove;
    this.change(board, digit * PLACE_VALUES[place]!);
    this.won = this.outcomes[board] === digit && linesHeld(this.outcomes, digit).length > 0;
    this.targets.push(this.outcomes[place] === Outcome.open ? place : ANY_BOARD);
    this.passTurn();
  }

  undo(square: number): void {
    this.passTurn();
    this.targets.pop();
    this.won = false;
    this.change(boardAt(square), -this.digitToMove * PLACE_VALUES[placeAt(square)]!);
  }

  isWon(): boolean {
    return this.won;
  }

  /** Compares how likely each side is to take each line of boards. */
  estimate(): number {
    const { xChances: x, oChances: o } = this;
    let lead = 0;
    for (let index = 0; index < LINES.length; index++) {
      const line = LINES[index]!, a = line[0], b = line[1], c = line[2];
      lead += x[a]! * x[b]! * x[c]! - o[a]! * o[b]! * o[c]!;
    }
    const value = Math.round(lead * LINE_VALUE);
    return (this.digitToMove === Outcome.x ? value : -value) + (this.target() === ANY_BOARD ? FREE_CHOICE_VALUE : 0);
  }

  strokes(square: number): Stroke[] {
    return linesHeld(this.outcomes, this.outcomes[boardAt(square)]!)
      .map(([from, , to]) => [squareAt(from, CENTRE), squareAt(to, CENTRE)]);
  }

  private target(): number {
    return this.targets[this.targets.length - 1]!;
  }

  private passTurn(): void {
    this.digitToMove = Outcome.x + Outcome.o - this.digitToMove;
  }

  private change(board: number, by: number): void {
    const { outcome, xChance, oChance } = smallBoard(this.patterns[board]! += by);
    this.outcomes[board] = outcome;
    this.xChances[board] = xChance;
    this.oChances[board] = oChance;
  }
}
