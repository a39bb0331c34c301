// Settings belong to a player, and stay in this browser. Those that were made with no player known are the device's.
import type { Game, GameTypes } from "../game.ts";
import { readStored, settingsKey, storedKeys, writeStored } from "../storage.ts";
import { FULL_PERCENT, MIN_SPEED_PERCENT, overlay, type Settings } from "./settings.ts";

/** The rest are shared by all games. */
const OF_ONE_GAME = ["speed", "keys", "buttons", "options", "preferences"];

type Keeper = Pick<Game<GameTypes>, "id" | "kin">;

/** The id of the game under which one of a game's own settings is stored. */
function keeperOf({ id, kin }: Keeper, setting: string): string {
  return kin?.shares.some((shared) => shared === setting) ? kin.id : id;
}

/** `settings`, with whatever this player has stored laid over them. */
export function loadSettings<T extends GameTypes>(game: Game<T>, player: string, settings: Settings<T>): Settings<T> {
  const read = (owner: string): Partial<Settings<T>> => ({
    ...Object(readStored(settingsKey(owner))),
    ...Object(readStored(`${settingsKey(owner)}:${game.id}`)),
    ...Object.fromEntries(
      Object.entries(Object(game.kin && readStored(`${settingsKey(owner)}:${game.kin.id}`)))
        .filter(([name]) => keeperOf(game, name) !== game.id),
    ),
  });
  // On a shared device the slow-down assist is not inherited: it would leave every other player's games unranked.
  const stored = { ...read(""), speed: undefined, ...read(player) };
  const loaded = overlay(settings, stored);
  // Options may differ in shape from mode to mode, so they are taken whole.
  const options = typeof stored.options === typeof settings.options && stored.options || settings.options;
  const percent = (value: number, least = 0): number => Math.min(Math.max(value, least), FULL_PERCENT);
  const speed = game.offers?.assist ? percent(loaded.speed, MIN_SPEED_PERCENT) : FULL_PERCENT;
  return { ...loaded, options, speed, volume: percent(loaded.volume), musicVolume: percent(loaded.musicVolume) };
}

/** Stores only what was changed, so that everything else goes on following the defaults and the system's settings. */
export function rememberSettings<T extends GameTypes>(
  game: Keeper,
  player: string,
  changes: Partial<Settings<T>>,
): void {
  for (const [name, value] of Object.entries(changes)) {
    const key = settingsKey(player) + (OF_ONE_GAME.includes(name) ? `:${keeperOf(game, name)}` : "");
    writeStored(key, { ...Object(readStored(key)), [name]: value });
  }
}

/** Gives the device's settings to its only player, who made them. */
export function claimSettings(player: string): void {
  for (const key of player ? storedKeys(settingsKey()) : []) {
    const own = key.replace(settingsKey(), settingsKey(player));
    if (writeStored(own, { ...Object(readStored(key)), ...Object(readStored(own)) })) writeStored(key, null);
  }
}
