import { SetupError } from "../_shell/settings.ts";
import { tidyToken } from "../_shell/visitor/tokens.ts";
import { FEATURES } from "../app.ts";
import { hostedClasses, removeClass as erase, replaceLinkAsHost, type TermClass } from "../classes/hosting.ts";
import type { Store } from "../_store/store.ts";
import { siteSettings, withStore } from "./site.ts";

export function listClasses(): Promise<void> {
  return withClasses(list);
}

export function relinkClass(code: string): Promise<void> {
  return withClasses((classes, store) => link(store, find(classes, code)));
}

export function removeClass(code: string, force: boolean): Promise<void> {
  return withClasses((classes, store) => remove(store, find(classes, code), force));
}

function withClasses(work: (classes: TermClass[], store: Store) => void | Promise<void>): Promise<void> {
  return withStore(async (store) => work(await hostedClasses({ store }), store));
}

function find(classes: TermClass[], code: string): TermClass {
  const found = classes.find((candidate) => candidate.code === tidyToken(code));
  if (!found) throw new SetupError(`No class has the code "${code}": "deno task class list" prints their codes.`);
  return found;
}

function list(classes: TermClass[]): void {
  if (classes.length === 0) return console.log("There are no classes.");
  const row = (code: string, kind: string, made: string, pupils: string, name: string): void =>
    console.log(`${code.padEnd(8)}${kind.padEnd(9)}${made.padEnd(12)}${pupils.padStart(6)}  ${name}`);
  row("Code", "Kind", "Made", "Pupils", "Name");
  for (const found of classes) {
    const made = new Date(found.createdAt).toISOString().slice(0, 10);
    row(found.code, found.openWork ? "one-off" : "term", made, `${found.pupils.length}`, nameOf(found));
  }
}

async function link(store: Store, chosen: TermClass): Promise<void> {
  const { publicOrigin } = siteSettings();
  const { path, pin } = await replaceLinkAsHost({ store }, chosen.code);
  const where = publicOrigin ? "" : ", after the site's address";
  console.log(`The old link to "${nameOf(chosen)}" has ended. Give this to its teacher alone${where}:`);
  console.log(`${publicOrigin ?? ""}${path}`);
  console.log(`Teacher's PIN: ${pin}`);
}

async function remove(store: Store, chosen: TermClass, force: boolean): Promise<void> {
  const what = `"${nameOf(chosen)}" with all the work of its pupils (${chosen.pupils.length})`;
  if (!force) throw new SetupError(`This would delete ${what}, for good: add --force to do it.`);
  await erase({ store, features: FEATURES }, chosen.code);
  console.log(`Removed ${what}.`);
}

/** Anyone can name a class, and a terminal obeys control characters. */
function nameOf({ name }: TermClass): string {
  return name.replace(/\p{Cc}/gu, " ");
}
