// Replacing a recovery code that somebody else has seen.
import { getCookie } from "hono/cookie";
import * as v from "valibot";
import { malformed } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { readPost, Text } from "../_shell/forms/schema.ts";
import { page, uncached } from "../_shell/page.tsx";
import {
  currentPlayerId,
  idOf,
  newPlayer,
  type Player,
  playersOf,
  publicName,
  SECRET_LENGTH,
  switchTo,
} from "../_shell/player.ts";
import { Refusal } from "../_shell/refusal.ts";
import { writeCookie } from "../_shell/visitor/cookies.ts";
import { changeDevice, deviceOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { beginMove, finishMove } from "../_shell/visitor/moves.ts";
import { redirectWithNotice } from "../_shell/visitor/notice.ts";
import { deriveToken, isToken, randomToken } from "../_shell/visitor/tokens.ts";
import { PATH, refusePupil, refusePupilsPlayer } from "./players.ts";
import { codeOf, NEW_CODE_PATH, RECOVERY_PATH } from "./recovery.tsx";

const SALT_COOKIE = "new-code";
const SALT_SECONDS = 3600;

/** The new code shows before it is used, so that an answer which the network loses locks nobody out. */
export function offerCode(c: AppContext): Response {
  const { player } = deviceOf(c);
  const owner = c.req.query("for");
  // Back must not offer yet another code to write down, nor offer one to the next child.
  if (!player || owner && owner !== publicName(idOf(player))) return c.redirect(PATH);
  refusePupil(c);
  const { me: { newCode }, shell } = localeOf(c).words;
  const next = newPlayer(offeredSecret(c, player));
  return uncached(page(
    c,
    { title: newCode.title, styles: ["me"], scripts: ["routes/_runs/carry_settings"] },
    <PostForm
      class="narrow panel"
      anyone
      action={NEW_CODE_PATH}
      data-from={publicName(idOf(player))}
      data-to={publicName(idOf(next))}
    >
      <h1>{newCode.title}</h1>
      <p>{newCode.writeDown}</p>
      <p class="recovery-code" translate={false}>{codeOf(next.secret)}</p>
      <p>{newCode.effect}</p>
      <input type="hidden" name="player" value={idOf(player)} />
      <input type="hidden" name="secret" value={next.secret} />
      <div class="row">
        <button type="submit" class="primary">{newCode.use}</button>
        <a class="button" href={RECOVERY_PATH}>{shell.cancel}</a>
      </div>
    </PostForm>,
  ));
}

/**
 * A code that has been written down must survive a reload, another tab and a change of language.
 * The salt stays on this device, so whoever has the old code cannot work out the new.
 */
function offeredSecret(c: AppContext, player: Player): string {
  const kept = getCookie(c, SALT_COOKIE);
  const salt = isToken(kept, SECRET_LENGTH) ? kept : randomToken(SECRET_LENGTH);
  writeCookie(c, SALT_COOKIE, salt, { path: NEW_CODE_PATH, seconds: SALT_SECONDS });
  return deriveToken([salt, player.secret], SECRET_LENGTH);
}

export async function replaceCode(c: AppContext): Promise<Response> {
  const { player: id, secret } = await readPost(c, v.object({ player: Text, secret: Text }));
  const isOld = (player: Player): boolean => idOf(player) === id;
  const old = playersOf(c).find(isOld);
  // A repeat may come with the cookie that holds the new code already.
  const player = old ?? playersOf(c).find((held) => held.secret === secret);
  const notHere = new Refusal(403, localeOf(c).words.me.notOnDevice);
  if (!player) throw notHere;
  if (!isToken(secret, SECRET_LENGTH)) throw malformed(c);
  await refusePupilsPlayer(c, player);
  const newId = idOf({ ...player, secret });
  if (old) {
    await finishMove(c.env, id);
    const nickname = await beginMove(c.env.store, id, newId);
    if (nickname === undefined) throw notHere;
    const replace = (held: Player): Player => isOld(held) ? { ...held, secret, nickname } : held, device = deviceOf(c);
    changeDevice(c, { player: device.player && replace(device.player), others: device.others.map(replace) });
  }
  await finishMove(c.env, newId);
  // On a shared tablet, the notice belongs on the page of the player whose code it is.
  if (currentPlayerId(c) !== newId) await switchTo(c, { ...player, secret });
  return redirectWithNotice(c, PATH, "replaced");
}
