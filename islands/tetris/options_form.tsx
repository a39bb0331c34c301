import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FumenFault } from "../../engines/tetris/fumen.ts";
import { type Diagram, type Mode, MODES, type TetrisOptions } from "../../engines/tetris/state.ts";
import { MAX_START_LEVEL } from "../../engines/tetris/tuning.ts";
import { fill } from "../shared/format.ts";
import type { FormProps } from "../shared/game.ts";
import { post } from "../shared/post.ts";
import { Choice, Toggle } from "../shared/widgets.tsx";
import type { Tetris } from "./types.ts";

export const FUMEN_PATH = "/tetris/fumen";
const FUMEN_TIMEOUT_MS = 8000;
/** Typing has to rest this long before the server is asked. */
const TYPING_REST_MS = 250;

export const DEFAULT_OPTIONS: Record<Mode, TetrisOptions> = {
  marathon: { mode: "marathon", level: 1, endless: false },
  sprint: { mode: "sprint" },
  ultra: { mode: "ultra" },
  practice: { mode: "practice" },
};

const LEVELS = Array.from({ length: MAX_START_LEVEL }, (_, index) => [index + 1, `${index + 1}`] as const);

export function OptionsForm({ value, onChange, context }: FormProps<Tetris, TetrisOptions>): JSX.Element {
  const { words } = context;
  return (
    <div class="tetris-options">
      <div class="tetris-modes" role="radiogroup" aria-label={words.mode}>
        {MODES.map((mode) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={mode === value.mode}
              onChange={() => onChange(DEFAULT_OPTIONS[mode])}
            />
            <b>{words.modes[mode].name}</b> <span>{words.modes[mode].goal}</span>
          </label>
        ))}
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
      {value.mode === "practice" && (
        <FumenField
          value={value.diagram}
          onChange={(diagram) => onChange({ ...value, diagram })}
          context={context}
        />
      )}
    </div>
  );
}

/** Reads whatever is pasted into it, with no button to press. */
function FumenField({ value, onChange, context }: FormProps<Tetris, Diagram | undefined>): JSX.Element {
  const words = context.words.fumen, id = useId(), field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [status, setStatus] = useState<"idle" | "loading" | keyof typeof words.faults>("idle");

  useLayoutEffect(() => {
    setStatus(text.trim() ? "loading" : "idle");
    if (!text.trim()) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await post(FUMEN_PATH, { text }, FUMEN_TIMEOUT_MS);
      if (!wanted) return;
      const { diagram, fault } = (answer?.body ?? {}) as { diagram?: Diagram; fault?: FumenFault };
      setStatus(diagram ? "idle" : fault ?? (answer?.status === 413 ? "too-long" : "unreachable"));
      onChange(diagram);
    }, TYPING_REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);

  function edit(edited: string): void {
    setText(edited);
    onChange(undefined);
  }

  const fault = status === "idle" || status === "loading" ? null : words.faults[status];
  const loaded = value && fill(words.loaded, { rows: value.cells.length, pieces: value.queue.length });
  return (
    <div class="tetris-fumen">
      <label for={id}>{words.label}</label>
      <div class="joined">
        <input
          id={id}
          ref={field}
          type="text"
          value={text}
          placeholder="v115@…"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault !== null}
          aria-describedby={`${id}-news`}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        {value && <button type="button" onClick={() => (edit(""), field.current!.focus())}>{words.remove}</button>}
      </div>
      <small id={`${id}-news`} role="status" class={fault ? "tetris-fault" : undefined}>
        {fault ?? (status === "loading" ? words.loading : loaded)}
      </small>
    </div>
  );
}
