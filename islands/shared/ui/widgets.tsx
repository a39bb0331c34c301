import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { InputSink } from "../input/types.ts";

/** A labelled number. It changes too often to be read aloud each time. */
export function Gauge({ label, value }: { label: string; value: string | number }): JSX.Element {
  const id = useId();
  return (
    <div class="arcade-gauge">
      <label for={id}>{label}</label>
      <output id={id} aria-live="off">{value}</output>
    </div>
  );
}

interface FieldProps<Value> {
  label: string;
  onChange(value: Value): void;
}

interface SliderProps extends FieldProps<number> {
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value in words, such as "167 ms". */
  text?: string;
}

export function Slider({ label, value, text = `${value}`, onChange, ...range }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="arcade-field">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{text}</span>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Toggle({ label, checked, onChange }: FieldProps<boolean> & { checked: boolean }): JSX.Element {
  return (
    <label class="arcade-field">
      {label}
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  value: Value;
  choices: readonly (readonly [value: Value, text: string])[];
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, choices, onChange } = props;
  const id = useId();
  return (
    <div class="arcade-field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onInput={(event) => onChange(choices[event.currentTarget.selectedIndex]![0])}>
        {choices.map(([choice, text]) => <option key={choice} value={choice}>{text}</option>)}
      </select>
    </div>
  );
}

interface TouchButtonProps<Control extends string> {
  input: InputSink<Control>;
  control: Control;
  label: string;
  children?: ComponentChildren;
}

/** Acts on the press, and holds its control until the finger lifts, wherever it has slid to. */
export function TouchButton<Control extends string>(props: TouchButtonProps<Control>): JSX.Element {
  const { input, control, label, children } = props;
  return (
    <button
      type="button"
      class="arcade-touch-button"
      data-control={control}
      aria-label={label}
      tabIndex={-1}
      onPointerDown={(event) => {
        event.preventDefault(); // the focus stays with the game
        event.stopPropagation(); // so that the touch stick under the button does not react
        event.currentTarget.setPointerCapture(event.pointerId);
        input.press(control);
      }}
      onLostPointerCapture={() => input.release(control)}
    >
      {children ?? label}
    </button>
  );
}

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M8 5v14l11-7z",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 0 1 0 8",
  muted: "M4 9v6h4l5 4V5L8 9zM17 10l4 4m0-4l-4 4",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      aria-pressed={pressed}
      data-icon={icon}
      title={label}
      onMouseDown={(event) => event.preventDefault()} // or the next Space would press it again
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
