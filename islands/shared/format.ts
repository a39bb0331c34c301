import { TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";

/** Fills the `{name}` slots of a catalogue's sentence. */
export function fill(sentence: string, slots: Record<string, string | number>): string {
  return sentence.replace(/\{(\w+)\}/g, (slot, name: string) => `${slots[name] ?? slot}`);
}

/** A time such as "1:07.25", or "1:07" without the hundredths. */
export function formatTicks(ticks: number, hundredths = true): string {
  const twoDigits = (value: number): string => `${Math.floor(value)}`.padStart(2, "0");
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const fraction = hundredths ? `.${twoDigits(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)}` : "";
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}${fraction}`;
}
