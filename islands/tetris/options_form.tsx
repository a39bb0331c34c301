import type { JSX } from "preact";
import { type Mode, MODES, type TetrisOptions } from "../../engines/tetris/state.ts";
import { DIG_ROWS, MAX_START_LEVEL } from "../../engines/tetris/tuning.ts";
import type { OptionsProps } from "../shared/game.ts";
import { Choice, Toggle } from "../shared/ui/widgets.tsx";
import { FumenField, lastPasted } from "./fumen_field.tsx";
import { VERSUS_PATH } from "./versus/paths.ts";
import type { Tetris } from "./types.ts";

export const DEFAULT_OPTIONS: Record<Mode, TetrisOptions> = {
  marathon: { mode: "marathon", level: 1, endless: false },
  sprint: { mode: "sprint" },
  ultra: { mode: "ultra" },
  practice: { mode: "practice" },
  dig: { mode: "dig", rows: DIG_ROWS[0] },
};

const LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index) => [index + 1, `${index + 1}`] as const);

export function OptionsForm(props: OptionsProps<Tetris>): JSX.Element {
  const { value, onChange, context, savedModes, start, holdStart } = props;
  const { words } = context;
  return (
    <div class="tetris-options">
      <div class="arcade-modes" role="group" aria-label={words.mode}>
        {MODES.map((mode) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={mode === value.mode}
              onChange={() =>
                onChange(
                  mode === "practice" ? { mode, diagram: lastPasted(context.player).diagram } : DEFAULT_OPTIONS[mode],
                )}
            />
            <b>{words.modes[mode].name}</b>{" "}
            <span>{savedModes?.includes(mode) ? words.hasSave : words.modes[mode].goal}</span>
          </label>
        ))}
        <a href={VERSUS_PATH}>
          <b>{words.versusLink.name}</b> <span>{words.versusLink.goal}</span>
        </a>
      </div>
      {value.mode === "marathon" && (
        <div class="tetris-marathon">
          <Choice
            label={words.startLevel}
            value={value.level}
            choices={LEVELS}
            onChange={(level) => onChange({ ...value, level })}
          />
          <Toggle
            label={words.endless}
            checked={value.endless}
            onChange={(endless) => onChange({ ...value, endless })}
          />
        </div>
      )}
      {value.mode === "dig" && (
        <Choice
          label={words.greyRows}
          value={value.rows}
          choices={DIG_ROWS.map((rows) => [rows, `${rows}`] as const)}
          onChange={(rows) => onChange({ ...value, rows })}
        />
      )}
      {value.mode === "practice" && (
        <FumenField
          value={value.diagram}
          onChange={(diagram) => onChange({ ...value, diagram })}
          context={context}
          start={start}
          holdStart={holdStart}
        />
      )}
    </div>
  );
}
