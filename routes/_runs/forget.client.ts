// Deleting a player also removes the games that this browser has not sent for them, which the server cannot reach.
import { readStored, RUN_KEY_PREFIX, storedKeys, writeStored } from "../../islands/shared/storage.ts";

const form = document.querySelector<HTMLFormElement>("form[data-forgets]")!;

form.addEventListener("submit", () => {
  for (const key of storedKeys(RUN_KEY_PREFIX)) {
    const { player } = Object(readStored(key));
    // A game from before the device had a player would be sent for whoever plays next.
    if (!player || player === form.dataset.forgets) writeStored(key, null);
  }
});
