// Deleting a player also removes what only this browser holds: their settings, and what it has not sent.
import {
  CHECK_KEY_PREFIX,
  readStored,
  RUN_KEY_PREFIX,
  settingsKey,
  storedKeys,
  writeStored,
} from "../../islands/shared/storage.ts";

const form = document.querySelector<HTMLFormElement>("form[data-forgets]")!;

form.addEventListener("submit", () => {
  for (const key of storedKeys(settingsKey(form.dataset.forgets))) writeStored(key, null);
  for (const key of storedKeys(CHECK_KEY_PREFIX + form.dataset.forgets)) writeStored(key, null);
  for (const key of storedKeys(RUN_KEY_PREFIX)) {
    const { player } = Object(readStored(key));
    // A game from before the device had a player would be sent for whoever plays next.
    if (!player || player === form.dataset.forgets) writeStored(key, null);
  }
});
