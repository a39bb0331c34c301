// localStorage throws when it is switched off or full, and may hold anything. Neither may stop a game.

/** What the key of every unsent game starts with. */
export const RUN_KEY_PREFIX = "recess:run:";

/** What the key of every unsent tables check starts with. Its player's name follows. */
export const CHECK_KEY_PREFIX = "recess:check:";

/** What the key of each of a player's settings starts with. A new visitor, whose name is "", uses the device's own. */
export const settingsKey = (player = ""): string => player ? `recess:player:${player}:settings` : "recess:settings";

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or removes it if it is null. Says whether that worked. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
