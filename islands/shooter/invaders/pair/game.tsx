// Campaign for two at one screen: a page of its own, since its keys, gamepads and touch controls all differ.
import type { JSX } from "preact";
import { PARTNER_OFFSET } from "../../../../engines/shooter/invaders/controls.ts";
import { pairRules } from "../../../../engines/shooter/invaders/rules.ts";
import { fill } from "../../../shared/format.ts";
import type { Controller, Game, GameContext, OptionsProps, TouchProps } from "../../../shared/game.ts";
import type { Device } from "../../../shared/input/input.ts";
import { Stick, Thumbs } from "../../thumbs.tsx";
import { CONTROLS, keyActions } from "../controller.ts";
import { invaders } from "../game.ts";
import type { InvadersTypes, InvadersWords } from "../types.ts";
import { NEW_CAMPAIGN, SkyChoice } from "../ui/start_form.tsx";

export interface PairWords {
  tagline: string;
  players: readonly [string, string];
  /** Has the slots `{name}` and `{control}`. */
  controlOf: string;
  /** A line for each player. May have the slots `{name}`, `{left}`, `{right}` and `{fire}`. */
  help: Record<Device, string>;
  otherDevices: string;
  onePlayer: string;
}

export interface PairTypes extends InvadersTypes {
  words: InvadersWords & { pair: PairWords };
}

/** What ends each player's controls' names, and the stick that their half of a touch screen moves. */
export const SEATS = [{ suffix: "", stick: "move" }, { suffix: "2", stick: "aim" }] as const;

function createController(context: GameContext<PairTypes>): Controller<PairTypes> {
  return {
    actions: (input, state) =>
      SEATS.flatMap(({ suffix, stick }, player) => {
        // Gamepads share the two sticks, so theirs come as each pad's own controls instead.
        const stickX = context.device === "touch" ? input.sticks[stick].x : 0;
        const { controls } = player ? state.campaign!.partner! : state;
        return keyActions(input, suffix, stickX, controls).map((action) => action + player * PARTNER_OFFSET);
      }),
  };
}

/** Each half of the screen is a stick, which fires for as long as a thumb is on it. */
function TouchControls({ input, context: { words } }: TouchProps<PairTypes>): JSX.Element {
  return (
    <Thumbs>
      {SEATS.map(({ suffix, stick }, player) => (
        <Stick
          key={stick}
          input={input}
          name={stick}
          label={words.pair.players[player]!}
          onHold={(isHeld) => input[isHeld ? "press" : "release"](`fire${suffix}`)}
        />
      ))}
    </Thumbs>
  );
}

function OptionsForm(props: OptionsProps<PairTypes>): JSX.Element {
  const { words: { pair }, device, keyName } = props.context;
  return (
    <>
      <SkyChoice {...props} />
      {SEATS.map(({ suffix }, player) => {
        const keys = Object.fromEntries(CONTROLS.map((control) => [control, keyName(control + suffix)]));
        return <small key={suffix}>{fill(pair.help[device], { ...keys, name: pair.players[player]! })}</small>;
      })}
    </>
  );
}

export const invadersPair: Game<PairTypes> = {
  ...invaders,
  id: "invaders-two-players",
  kin: { id: invaders.id, shares: [] },
  versions: [pairRules],
  ranking: { boards: [], boardFor: () => null, result: () => null },
  defaultOptions: { ...NEW_CAMPAIGN, players: 2 },
  modes: undefined,
  bindings: {
    left: { keys: ["KeyA"], buttons: [14], stick: "left", pad: 0 },
    right: { keys: ["KeyD"], buttons: [15], stick: "right", pad: 0 },
    fire: { keys: ["KeyW", "Space"], buttons: [0, 7], pad: 0 },
    left2: { keys: ["ArrowLeft"], buttons: [14], stick: "left", pad: 1 },
    right2: { keys: ["ArrowRight"], buttons: [15], stick: "right", pad: 1 },
    fire2: { keys: ["ArrowUp"], buttons: [0, 7], pad: 1 },
  },
  createController,
  TouchControls,
  OptionsForm,
  Help: ({ context }) => <p>{context.words.pair.otherDevices}</p>,
  Exit: ({ context }) => <a class="button" href="/shooter/invaders">{context.words.pair.onePlayer}</a>,
};
