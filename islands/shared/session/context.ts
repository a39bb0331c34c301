import type { Game, GameContext, GameTypes, Size } from "../game.ts";
import type { Device } from "../input/input.ts";
import { nameButton, nameKey } from "../input/key_names.ts";
import { padCodesOf } from "../input/pad_codes.ts";
import type { Binding } from "../input/types.ts";
import type { ShellProps } from "../props.ts";
import { bindingsFor, defaultSettings, type Settings } from "./settings.ts";
import { claimSettings, loadSettings, rememberSettings } from "./stored_settings.ts";

/** By language. A server makes a context for each page, and a format is slow to make. */
const numberFormats: Record<string, (value: number) => string> = {};

/** The player's words, settings and device, as a game sees them. */
export class Context<T extends GameTypes> implements GameContext<T> {
  readonly words: T["words"];
  readonly language: string;
  readonly formatNumber: (value: number) => string;
  readonly met: Set<string>;
  player: string;
  size: Size = { width: 1, height: 1 };
  device: Device = "keyboard";
  settings!: Settings<T>;
  bindings!: Record<string, Binding>;
  preferences!: T["preferences"];
  shake = true;
  flashes = true;

  constructor(
    private readonly game: Game<T>,
    private readonly props: ShellProps<T>,
    private readonly onChange: () => void,
  ) {
    ({ words: this.words, language: this.language, player: this.player } = props);
    this.formatNumber = numberFormats[props.language] ??= new Intl.NumberFormat(props.language).format;
    this.met = new Set(props.met);
    this.apply(defaultSettings(game));
  }

  /** Adds what a run has met. */
  meet(state: T["state"]): void {
    for (const id of this.game.met?.(state) ?? []) this.met.add(id);
  }

  /** Takes up the settings that this browser holds. */
  open(): void {
    const { game, player } = this;
    if (!this.props.sharesDevice) claimSettings(player);
    this.apply(
      loadSettings(game, player, defaultSettings(game, matchMedia("(prefers-reduced-motion: reduce)").matches)),
    );
  }

  /** The server has made a player: for a new visitor, who keeps what they have set, or in place of a deleted one. */
  becomePlayer(player: string): void {
    if (!this.player) claimSettings(player);
    this.player = player;
  }

  /** Takes up what another tab has changed. The mode and the assist stay as this tab shows them: they decide a ranking. */
  refresh(): void {
    const { options, speed } = this.settings;
    this.apply({ ...loadSettings(this.game, this.player, this.settings), options, speed });
    this.onChange();
  }

  change(changes: Partial<Settings<T>>): void {
    this.apply({ ...this.settings, ...changes });
    rememberSettings(this.game, this.player, changes);
    this.onChange();
  }

  readonly keyName = (control: T["control"]): string => {
    const binding = this.bindings[control]!, [key] = binding.keys, [button] = padCodesOf(binding);
    if (this.device === "gamepad" && button !== undefined) return nameButton(button);
    return key ? nameKey(key, this.props.shellWords) : "–";
  };

  private apply(settings: Settings<T>): void {
    this.settings = settings;
    this.bindings = bindingsFor(this.game, settings);
    ({ preferences: this.preferences, shake: this.shake, flashes: this.flashes } = settings);
  }
}
