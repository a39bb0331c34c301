import type { JSX } from "preact";
import { SPECIES } from "../../../../engines/shooter/invaders/content/species.ts";
import type { InvadersOptions } from "../../../../engines/shooter/invaders/state.ts";
import { SAUCER } from "../../../../engines/shooter/invaders/tuning.ts";
import { fill } from "../../../shared/format.ts";
import type { GameContext, OptionsProps } from "../../../shared/game.ts";
import { Choice } from "../../../shared/ui/widgets.tsx";
import { Sprite, type SpriteName } from "../sprite.tsx";
import type { InvadersTypes } from "../types.ts";

export const PAIR_PATH = "/shooter/invaders/two-players";
export const NEW_CAMPAIGN: InvadersOptions = { mode: "campaign", sky: 0 };

const WORTH: [SpriteName, number | string][] = [
  ...(["grub", "moth", "seer"] as const).map((name): [SpriteName, number] => [name, SPECIES[name].points]),
  ["saucer", `${Math.min(...SAUCER.points)}–${Math.max(...SAUCER.points)}`],
];

/** The mode, the sky to start in or who is worth what, and how to play with the device in hand. */
export function StartForm(props: OptionsProps<InvadersTypes>): JSX.Element {
  const { value, onChange, context } = props, { words } = context;
  const label = (mode: keyof typeof words.modes): JSX.Element => (
    <>
      <b>{words.modes[mode][0]}</b> <span>{words.modes[mode][1]}</span>
    </>
  );
  return (
    <>
      <div class="arcade-modes" role="group" aria-label={words.mode}>
        {[NEW_CAMPAIGN, {}].map((options) => (
          <label key={options.mode}>
            <input type="radio" name="mode" checked={options.mode === value.mode} onChange={() => onChange(options)} />
            {label(options.mode ? "campaign" : "classic")}
          </label>
        ))}
        <a href={PAIR_PATH}>{label("pair")}</a>
      </div>
      {value.mode ? <SkyChoice {...props} /> : (
        <ul class="invaders-worth" aria-label={words.worth}>
          {WORTH.map(([name, points]) => (
            <li key={name}>
              <Sprite name={name} zoom={3} />
              {points}
            </li>
          ))}
        </ul>
      )}
      <HowToPlay context={context} />
    </>
  );
}

export function HowToPlay(
  { context: { words, device, keyName } }: { context: GameContext<InvadersTypes> },
): JSX.Element {
  return (
    <small>{fill(words.help[device], { left: keyName("left"), right: keyName("right"), fire: keyName("fire") })}</small>
  );
}

/** Offered once a second sky has been reached. */
export function SkyChoice({ value, onChange, context }: OptionsProps<InvadersTypes>): JSX.Element | null {
  const { words, met } = context;
  const choices = words.skies.map((name, sky) => [sky, `${sky + 1} · ${name}`] as const)
    .filter(([sky]) => sky === 0 || sky === value.sky || met.has(`sky${sky}`));
  if (choices.length < 2) return null;
  return (
    <Choice
      label={words.startIn}
      value={value.sky!}
      choices={choices}
      onChange={(sky) => onChange({ ...value, sky })}
    />
  );
}
