// Where each place of a gliding formation is, as time passes.
import type { Flight, Motion, Point } from "../state.ts";
import { FORMATION } from "../tuning.ts";

/** A sine of whole turns, within 0.002, from arithmetic that is the same in every JavaScript engine. */
export function sine(turns: number): number {
  const half = 2 * (turns - Math.floor(turns)) - 1, parabola = 4 * half * (Math.abs(half) - 1);
  return parabola * (0.775 + 0.225 * Math.abs(parabola));
}

const cosine = (turns: number): number => sine(turns + 0.25);
const rowY = ({ row }: Flight): number => row * FORMATION.rowPitch;

/** Each sets `place` from the middle of the formation's top, and keeps within 108 pixels to either side. */
export const PLACES: Record<Motion, (flight: Flight, clock: number, place: Point) => void> = {
  sway(flight, clock, place) {
    place.x = flight.across + 34 * sine(clock / 520);
    place.y = rowY(flight) + 3 * sine(clock / 130 + flight.across / 150);
  },
  /** Rings, each turning against the next. */
  circle({ row, inRow }, clock, place) {
    const radius = 16 + row * 16, turns = inRow + (row % 2 ? -clock : clock) / (radius * 22);
    place.x = radius * 1.5 * cosine(turns) + 10 * sine(clock / 700);
    place.y = 30 + radius * 0.72 * sine(turns);
  },
  /** Two halves that open and close. */
  part(flight, clock, place) {
    const side = flight.across < 0 ? -1 : 1, open = 1 - cosine(clock / 380);
    place.x = flight.across + side * 17 * open;
    place.y = rowY(flight) + side * 6 * open * sine(clock / 760);
  },
  /** Rows that slide past one another. */
  weave(flight, clock, place) {
    place.x = flight.across + 34 * sine(clock / 440 + flight.row / 2);
    place.y = rowY(flight);
  },
  /** One long line, round a figure of eight. */
  eight({ inAll }, clock, place) {
    const turns = inAll + clock / 1300;
    place.x = 102 * sine(turns);
    place.y = 28 + 36 * sine(turns * 2);
  },
  /** The ranks spread out and draw together. */
  pulse(flight, clock, place) {
    const size = 1.17 + 0.23 * sine(clock / 260);
    place.x = flight.across * size + 6 * sine(clock / 610);
    place.y = rowY(flight) * size;
  },
  /** A tall wave that rolls through the ranks. */
  surf(flight, clock, place) {
    place.x = flight.across * 1.25 + 16 * sine(clock / 560);
    place.y = rowY(flight) + 14 + 20 * sine(clock / 240 + flight.across / 170);
  },
  /** The ranks turn like a revolving door, so that left and right change places. */
  flip(flight, clock, place) {
    const turns = clock / 900;
    place.x = flight.across * 1.4 * cosine(turns);
    place.y = rowY(flight) + 14 + flight.across * 0.35 * sine(turns);
  },
  /** Two wheels, side by side. */
  wheels({ inAll }, clock, place) {
    const side = inAll < 0.5 ? -1 : 1, turns = inAll * 2 + side * clock / 640;
    place.x = side * 56 + 44 * cosine(turns);
    place.y = 28 + 36 * sine(turns);
  },
};
