// A backup is written from a private copy of the database, so that it never holds half of what was being saved.
import { copyEntries } from "../file/sqlite.ts";
import { checkReadable, isFile, openCopy, openDatabase } from "../open.ts";
import { copyRemote } from "./remote_copy.ts";

/** Copies the database at `location`, which may be in use, to a new file at `path`, and opens that. */
export async function openSnapshot(location: string | undefined, path: string): Promise<Deno.Kv> {
  const copy = await openCopy(path);
  try {
    if (isFile(location)) {
      await copyEntries(location, path);
      await checkReadable(copy, location);
    } else {
      using database = await openDatabase(location);
      await copyRemote(database.kv, copy);
    }
    return copy;
  } catch (error) {
    copy.close();
    throw error;
  }
}
