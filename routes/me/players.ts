// The players that one device holds. They live in its cookie, so children who share a tablet keep their own progress.
import * as v from "valibot";
import { readForm } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { postSeed } from "../_shell/forms/once.ts";
import { readPost, Text } from "../_shell/forms/schema.ts";
import { createPlayer, ensurePlayer, idOf, type Player, playersOf, switchTo } from "../_shell/player.ts";
import { Refusal } from "../_shell/refusal.ts";
import { changeDevice, visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { drawNickname } from "../_shell/visitor/nickname.ts";
import { redirectWithNotice } from "../_shell/visitor/notice.ts";
import { previousPage } from "../_shell/visitor/previous_page.ts";
import { changePortrait, profiles } from "../_shell/visitor/profiles.ts";

export const PATH = "/me";

/** The player whom a form names, who must be on this device. */
export async function postedPlayer(c: AppContext): Promise<Player> {
  const { player: id } = await readPost(c, v.object({ player: Text }));
  const player = playersOf(c).find((candidate) => idOf(candidate) === id);
  if (!player) throw new Refusal(403, localeOf(c).words.me.notOnDevice);
  return player;
}

/** A pupil's data is the class's record too, and their card is their way back, so neither is theirs to replace. */
export function refusePupil(c: AppContext): void {
  if (visitorOf(c).pupil) throw new Refusal(403, localeOf(c).words.me.inClass);
}

/** The same holds on a device where a recovery code has brought a pupil's player. */
export async function refusePupilsPlayer(c: AppContext, player: Player): Promise<void> {
  refusePupil(c);
  const profile = await c.env.store.get(profiles, [idOf(player)]);
  if (profile?.inClass) throw new Refusal(403, localeOf(c).words.me.inClass);
}

/** Takes a player off this device. If they were playing, nobody is, until someone says who plays next. */
export function dropPlayer(c: AppContext, leaving: Player): void {
  const { player } = visitorOf(c);
  changeDevice(c, {
    player: player === leaving ? undefined : player,
    others: playersOf(c).filter((other) => other !== player && other !== leaving),
  });
}

export async function addPlayer(c: AppContext): Promise<Response> {
  await readForm(c);
  await switchTo(c, await createPlayer(c));
  return c.redirect(PATH, 303);
}

export async function switchPlayer(c: AppContext): Promise<Response> {
  await switchTo(c, await postedPlayer(c));
  return c.redirect(PATH, 303);
}

/** The player's data stays, for their recovery code to bring back. */
export async function removePlayer(c: AppContext): Promise<Response> {
  const player = await postedPlayer(c);
  refusePupil(c);
  dropPlayer(c, player);
  return redirectWithNotice(c, PATH, "removed");
}

export async function redrawNickname(c: AppContext): Promise<Response> {
  await readForm(c);
  await ensurePlayer(c);
  const nickname = drawNickname(postSeed(c));
  const player = await c.env.store.transact((transaction) =>
    changePortrait(transaction, visitorOf(c).player!, () => ({ nickname }))
  );
  changeDevice(c, { player });
  return c.redirect(previousPage(c, PATH), 303);
}
