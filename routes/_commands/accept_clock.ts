import { SetupError } from "../_shell/settings.ts";
import { CONFIRMING_DAYS } from "../_store/file/clock.ts";
import { openExisting } from "./site.ts";

export async function acceptClockCommand(): Promise<void> {
  using database = await openExisting({ acceptClock: true });
  if (!database.file) throw new SetupError("Only a database in a file checks the clock: nothing needs accepting.");
  console.log(`The date is taken to be ${new Date().toDateString()}. The site can start.`);
  console.log(`What has expired since its last use is deleted after ${CONFIRMING_DAYS} more days of use.`);
}
