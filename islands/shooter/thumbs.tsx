import type { ComponentChildren, JSX, TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { InputSink, Point, StickName } from "../shared/input/types.ts";

/** How far a thumb travels for a full push, in CSS pixels. */
const REACH = 36;
/** The share of that in which a resting thumb does nothing. */
const DEAD_ZONE = 0.15;

type StickSink = Pick<InputSink<string>, "setStick">;

/** The touch controls of a shooter: one or two sticks, which share the room, and buttons over them. */
export function Thumbs(
  { children, buttons }: { children: ComponentChildren; buttons?: ComponentChildren },
): JSX.Element {
  return (
    <div class="thumbs">
      {children}
      <div class="thumb-buttons">{buttons}</div>
    </div>
  );
}

interface StickProps {
  input: StickSink;
  name: StickName;
  label: string;
  /** Told when a thumb lands and when it lifts. */
  onHold?(isHeld: boolean): void;
}

/** An area in which a stick appears wherever a thumb lands. It follows a thumb that slides beyond its reach. */
export function Stick({ input, name, label, onHold }: StickProps): JSX.Element {
  const stick = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointerId: number; centre: Point } | null>(null);
  useEffect(() => () => input.setStick(name, 0, 0), [input, name]);

  function grab(event: TargetedPointerEvent<HTMLDivElement>): void {
    if (grip.current && event.currentTarget.hasPointerCapture(grip.current.pointerId)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointerId: event.pointerId, centre: { x: event.clientX, y: event.clientY } };
    onHold?.(true);
    push(event);
  }

  function push(event: TargetedPointerEvent<HTMLDivElement>): void {
    if (grip.current?.pointerId !== event.pointerId) return;
    const { centre } = grip.current;
    const span = Math.max(REACH, Math.hypot(event.clientX - centre.x, event.clientY - centre.y));
    const x = (event.clientX - centre.x) / span, y = (event.clientY - centre.y) / span;
    centre.x = event.clientX - x * REACH;
    centre.y = event.clientY - y * REACH;
    const resting = Math.hypot(x, y) < DEAD_ZONE;
    input.setStick(name, resting ? 0 : x, resting ? 0 : y);

    // Set directly: a thumb moves more often than it is worth rendering.
    const area = event.currentTarget.getBoundingClientRect();
    stick.current!.toggleAttribute("data-held", true);
    stick.current!.style.cssText = `left:${centre.x - area.left}px;top:${centre.y - area.top}px;` +
      `--push:${x * REACH}px,${y * REACH}px`;
  }

  function letGo(event: TargetedPointerEvent<HTMLDivElement>): void {
    if (grip.current?.pointerId !== event.pointerId) return;
    grip.current = null;
    onHold?.(false);
    input.setStick(name, 0, 0);
    stick.current!.toggleAttribute("data-held", false);
    stick.current!.style.cssText = "";
  }

  return (
    <div
      class={`thumb-area thumb-area-${name}`}
      onPointerDown={grab}
      onPointerMove={push}
      onLostPointerCapture={letGo}
    >
      <div class="thumb-stick" ref={stick}>
        <span>{label}</span>
      </div>
    </div>
  );
}
