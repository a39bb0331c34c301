// On every page: a game or a tables check that could not be sent goes as soon as any page of the site is open and online.
import { ROOT_ID } from "../../islands/shared/props.ts";
import { CHECK_KEY_PREFIX, RUN_KEY_PREFIX, storedKeys } from "../../islands/shared/storage.ts";

async function send(): Promise<void> {
  const games = new Set(storedKeys(RUN_KEY_PREFIX).map((key) => key.slice(RUN_KEY_PREFIX.length).split(":")[0]!));
  games.delete(document.getElementById(ROOT_ID)?.dataset.game ?? ""); // a game's own page sends its runs itself
  try {
    if (storedKeys(CHECK_KEY_PREFIX)[0]) await (await import("../_questions/browser/unsent_checks.ts")).sendChecks();
    if (games.size > 0) await (await import("../../islands/shared/saving/send_unsent.ts")).sendUnsent([...games]);
  } catch {
    // The site is still out of reach, and they are still kept.
  }
}

addEventListener("online", send);
send();
