import type { Action } from "../../../engines/realtime/rules.ts";
import { tetrisRules } from "../../../engines/tetris/rules.ts";
import { createComputer, SKILLS } from "../../../engines/tetris/versus/computer.ts";
import { doneBy, forBoth } from "../../../engines/tetris/versus/duel.ts";
import { type Contestant, PLAYERS, type VersusState } from "../../../engines/tetris/versus/rules.ts";
import type { Controller, GameContext } from "../../shared/game.ts";
import type { InputFrame } from "../../shared/input/types.ts";
import { createHandling } from "../handling.ts";
import type { Control } from "../types.ts";
import type { Duel } from "./types.ts";

/** One person's presses for a tick. Without a side, as in a countdown, a held key only charges. */
export type Hands = (input: InputFrame<string>, side?: VersusState) => Action[];

/** Reads the controls whose names end with `suffix`. */
export function createHands(context: GameContext<Duel>, suffix: string = ""): Hands {
  const handling = createHandling(context);
  const own = (controls: readonly string[]): Control[] =>
    controls.filter((name) => name.endsWith(suffix)).map((name) => name.replace(suffix, "") as Control);
  return (input, side) => {
    const frame = { ...input, pressed: own(input.pressed), held: own(input.held) };
    if (side) return handling.actions(frame, side).slice(0, tetrisRules.maxActionsPerTick);
    handling.wait!(frame);
    return [];
  };
}

/** Where two play at one screen, a control's name ends with its player's number. */
export const suffixOf = (player: Contestant): string => `${player + 1}`;

export function twoPlayers(context: GameContext<Duel>): Controller<Duel> {
  const hands = forBoth((player) => createHands(context, suffixOf(player)));
  return {
    wait: (input) => hands.forEach((read) => read(input)),
    actions: (input, { sides, breakTicks }) =>
      PLAYERS.flatMap((player) =>
        hands[player](input, breakTicks > 0 ? undefined : sides[player]).map((action) => doneBy(player, action))
      ),
  };
}

export function againstComputer(context: GameContext<Duel>): Controller<Duel> {
  const hands = createHands(context);
  let computer: { side: VersusState; choose: ReturnType<typeof createComputer> } | undefined;
  return {
    wait: hands,
    actions(input, { sides: [own, side], breakTicks, options, seed, round }) {
      if (breakTicks > 0) return hands(input);
      if (computer?.side !== side) {
        computer = { side, choose: createComputer(SKILLS[(options.computer ?? 1) - 1]!, seed + round) };
      }
      return [
        ...hands(input, own).map((action) => doneBy(0, action)),
        ...computer.choose(side).map((action) => doneBy(1, action)),
      ];
    },
  };
}
