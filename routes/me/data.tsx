// Downloading and deleting all that a player has stored. Each feature says where it keeps its share.
import { Buffer } from "node:buffer";
import type { AppContext } from "../_shell/context.ts";
import { erasePlayer } from "../_shell/feature.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { download, page } from "../_shell/page.tsx";
import { idOf, publicName } from "../_shell/player.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { finishMove } from "../_shell/visitor/moves.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import { redirectWithNotice } from "../_shell/visitor/notice.ts";
import type { Store } from "../_store/store.ts";
import type { Table } from "../_store/table.ts";
import { dropPlayer, PATH, postedPlayer, refusePupil, refusePupilsPlayer } from "./players.ts";

const EXPORT_VERSION = 1;

export async function downloadData(c: AppContext): Promise<Response> {
  const { player } = visitorOf(c);
  if (!player) return c.redirect(PATH);
  const { store, features } = c.env;
  const id = idOf(player);
  const tables = features.flatMap(({ playerTables }) => playerTables ?? []);
  const [rows, extras] = await Promise.all([
    Promise.all(tables.map(async (table) => [table.name, await readTable(store, table, id)])),
    Promise.all(features.map((feature) => feature.exportPlayer?.(store, id))),
  ]);
  const data = {
    version: EXPORT_VERSION,
    exportedAt: new Date(c.env.now()).toISOString(),
    nickname: nicknameText(player.nickname, localeOf(c).words),
    tables: Object.fromEntries(rows),
    ...Object.assign({}, ...extras),
  };
  const text = JSON.stringify(
    data,
    (_, value) => value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value,
    2,
  );
  return download(c, "recess-data.json", "application/json", text);
}

async function readTable(store: Store, table: Table<unknown>, playerId: string): Promise<unknown[]> {
  const [own, listed] = await Promise.all([store.readMany(table, [[playerId]]), store.list(table, [playerId])]);
  return [...own, ...listed].filter(({ value }) => value !== undefined).map(({ key, value, expiresAt }) => ({
    key: key.slice(1),
    version: table.version,
    expiresAt,
    data: value,
  }));
}

export function confirmDeletion(c: AppContext): Response {
  const { player } = visitorOf(c);
  if (!player) return c.redirect(PATH);
  refusePupil(c);
  const { words } = localeOf(c);
  const { data } = words.me;
  return page(
    c,
    { title: data.delete, scripts: ["routes/_runs/forget"] },
    <PostForm class="narrow panel" action={`${PATH}/delete`} data-forgets={publicName(idOf(player))}>
      <h1>{data.confirmTitle(nicknameText(player.nickname, words))}</h1>
      <p>{data.confirmNote}</p>
      <div class="row">
        <button type="submit" class="danger" name="player" value={idOf(player)}>{data.confirm}</button>
        <a class="button" href={`${PATH}/data`} download>{data.download}</a>
        <a class="button primary" href={PATH}>{words.shell.cancel}</a>
      </div>
    </PostForm>,
  );
}

/** The cookie changes last, so a deletion that the database cut short can be asked for again. */
export async function deleteData(c: AppContext): Promise<Response> {
  const player = await postedPlayer(c);
  await refusePupilsPlayer(c, player);
  await finishMove(c.env, idOf(player));
  await erasePlayer(c.env.store, c.env.features, idOf(player));
  dropPlayer(c, player);
  return redirectWithNotice(c, PATH, `deleted:${player.nickname}`);
}
