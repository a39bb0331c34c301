import { SetupError } from "../_shell/settings.ts";
import { acceptClock } from "../_store/clock.ts";
import { isFile } from "../_store/open.ts";
import { existingDatabase } from "./site.ts";

export function acceptClockCommand(): void {
  const database = existingDatabase();
  if (!isFile(database)) throw new SetupError("Only a database in a file checks the clock: nothing needs accepting.");
  try {
    acceptClock(database, Date.now());
  } catch (error) {
    throw new SetupError(`The date cannot be noted (${(error as Error).message}): check your rights to that folder.`);
  }
  console.log(`The date is taken to be ${new Date().toDateString()}. The site can start.`);
}
