import type { InputFrame, InputSink, Point, StickName } from "./types.ts";

export type Device = "keyboard" | "gamepad" | "touch";

const AT_REST: Point = { x: 0, y: 0 };

/** Gathers every device's input between two ticks. */
export class Input<Control extends string> {
  pointer: Point | null = null;
  private pressed: Control[] = [];
  /** By what holds it, such as a key's code, so that a control with two keys stays down until both are up. */
  private holders = new Map<string, Control>();
  private sticks: Record<StickName, Point> = { move: AT_REST, aim: AT_REST };

  /** What a game's touch controls are given. */
  readonly touch: InputSink<Control> = {
    press: (control) => this.press(`touch ${control}`, control),
    release: (control) => this.release(`touch ${control}`),
    tap: (control) => void this.pressed.push(control),
    setStick: (stick, x, y) => this.setStick(stick, x, y),
  };

  press(holder: string, control: Control): void {
    if (this.holders.has(holder)) return;
    this.pressed.push(control);
    this.hold(holder, control);
  }

  /** Marks a control as held without reporting a press, for a key that was already down when play began. */
  hold(holder: string, control: Control): void {
    this.holders.set(holder, control);
  }

  release(holder: string): void {
    this.holders.delete(holder);
  }

  releaseAll(): void {
    this.pressed = [];
    this.holders.clear();
    this.sticks = { move: AT_REST, aim: AT_REST };
  }

  setStick(stick: StickName, x: number, y: number): void {
    const excess = Math.max(Math.hypot(x, y), 1);
    this.sticks[stick] = { x: x / excess, y: y / excess };
  }

  get hasPress(): boolean {
    return this.pressed.length > 0;
  }

  /** Hands over what happened since the last call. */
  take(): InputFrame<Control> {
    const held = [...this.holders.values()].filter((control, index, all) => all.lastIndexOf(control) === index);
    const frame = { pressed: this.pressed, held, sticks: this.sticks, pointer: this.pointer };
    this.pressed = [];
    return frame;
  }
}
