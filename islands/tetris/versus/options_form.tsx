import type { JSX } from "preact";
import {
  type Contestant,
  MAX_HANDICAP,
  type Pair,
  PLAYERS,
  WINS_TO_CHOOSE,
} from "../../../engines/tetris/versus/rules.ts";
import { fill } from "../../shared/format.ts";
import type { GameContext, OptionsProps } from "../../shared/game.ts";
import { Choice } from "../../shared/ui/widgets.tsx";
import { suffixOf } from "./controllers.ts";
import { MATCH_PATH, TWO_PLAYERS_PATH, VERSUS_PATH } from "./paths.ts";
import type { Duel, VersusWords } from "./types.ts";

const OPPONENTS = [["computer", VERSUS_PATH], ["twoPlayers", TWO_PLAYERS_PATH], ["friend", MATCH_PATH]] as const;

/** Every handicap that two players may agree on, as `Terms` counts them. */
export function handicapChoices(words: VersusWords, players: Pair<string>): [value: number, text: string][] {
  const sizes = words.handicaps.slice(0, MAX_HANDICAP);
  return [
    [0, words.noHandicap],
    ...PLAYERS.flatMap((player) =>
      sizes.map((
        size,
        index,
      ): [number, string] => [(player ? -1 : 1) * (index + 1), fill(size, { name: players[player] })])
    ),
  ];
}

/** Each kind of opponent has a page of its own, since each has its own keys and its own saved game. */
export function Opponents(
  { words, chosen }: { words: VersusWords; chosen: keyof VersusWords["opponents"] },
): JSX.Element {
  return (
    <nav class="arcade-modes duel-opponents" aria-label={words.opponent}>
      {OPPONENTS.map(([opponent, path]) => (
        <a key={opponent} href={path} aria-current={opponent === chosen ? "page" : undefined}>
          <b>{words.opponents[opponent].name}</b> <span>{words.opponents[opponent].goal}</span>
        </a>
      ))}
    </nav>
  );
}

export function OptionsForm({ value, onChange, context }: OptionsProps<Duel>): JSX.Element {
  const { versus: words, players } = context.words;
  return (
    <div class="tetris-options">
      <Opponents words={words} chosen={value.computer ? "computer" : "twoPlayers"} />
      <div class="duel-terms">
        {value.computer && (
          <Choice
            label={words.level}
            value={value.computer}
            choices={words.levels.map((name, index) => [index + 1, `${index + 1} ${name}`] as const)}
            onChange={(computer) => onChange({ ...value, computer })}
          />
        )}
        <Choice
          label={words.firstTo}
          value={value.firstTo}
          choices={WINS_TO_CHOOSE.map((wins) => [wins, `${wins}`] as const)}
          onChange={(firstTo) => onChange({ ...value, firstTo })}
        />
        <Choice
          label={words.handicap}
          value={value.handicap}
          choices={handicapChoices(words, players)}
          onChange={(handicap) => onChange({ ...value, handicap })}
        />
      </div>
      {value.handicap !== 0 && <small>{words.handicapHint}</small>}
      {!value.computer && <Keys context={context} />}
    </div>
  );
}

/** Two who share a keyboard need to know which keys are whose before they start. */
function Keys({ context: { words, keyName } }: { context: GameContext<Duel> }): JSX.Element {
  const keys = (player: Contestant, ...controls: string[]): JSX.Element[] =>
    controls.map((name) => name + suffixOf(player))
      .map((control) => <kbd key={control} title={words.controls[control]}>{keyName(control)}</kbd>);
  return (
    <small class="duel-keys">
      {PLAYERS.map((player) => (
        <span key={player}>
          <b>{words.players[player]}</b> {keys(player, "hardDrop", "left", "softDrop", "right")} ↻{" "}
          {keys(player, "anticlockwise", "clockwise")}
        </span>
      ))}
    </small>
  );
}
