import type { VNode } from "preact";
import * as v from "valibot";
import type { Locale } from "../_locales/locale.ts";
import { type AppContext, shareUrl } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { readPost } from "../_shell/forms/schema.ts";
import { Secret, SECRET_SCRIPT } from "../_shell/forms/secret_link.tsx";
import { Alert, QrCode } from "../_shell/frame/widgets.tsx";
import { guessCode } from "../_shell/guards/limits.ts";
import { page, uncached } from "../_shell/page.tsx";
import { idOf, publicName, SECRET_LENGTH, switchTo } from "../_shell/player.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import { redirectWithNotice } from "../_shell/visitor/notice.ts";
import { profiles } from "../_shell/visitor/profiles.ts";
import { hashToken, isToken, tidyToken } from "../_shell/visitor/tokens.ts";
import { PATH, refusePupil } from "./players.ts";

export const RECOVERY_PATH = `${PATH}/recovery`;
export const NEW_CODE_PATH = `${RECOVERY_PATH}/new`;
const RECOVER_PATH = `${PATH}/recover`;

/** A recovery code is the player's secret itself, in groups of four, so the database holds nothing that reveals it. */
export function codeOf(secret: string): string {
  return secret.match(/.{4}/g)!.join("-");
}

export function showCode(c: AppContext): Response {
  const { player } = visitorOf(c);
  if (!player) return c.redirect(PATH);
  refusePupil(c);
  const { words } = localeOf(c);
  const { recovery } = words.me;
  const code = codeOf(player.secret);
  const offerPath = `${NEW_CODE_PATH}?for=${publicName(idOf(player))}`;
  return uncached(page(
    c,
    { title: recovery.title, styles: ["me"] },
    <div class="narrow stack">
      <section class="panel">
        <h1>{recovery.title}</h1>
        <p>{recovery.how(nicknameText(player.nickname, words))}</p>
        <QrCode text={shareUrl(c, `${RECOVER_PATH}#${code}`)} label={recovery.qr} />
        <p class="recovery-code" translate={false}>{code}</p>
        <p class="notice">{recovery.keepSecret}</p>
        <div class="row">
          <a class="button" href={PATH}>{words.me.back}</a>
          <a class="button" href={offerPath}>{words.me.newCode.offer}</a>
        </div>
      </section>
      <PostForm class="panel" action={`${PATH}/remove`}>
        <h2>{recovery.removeTitle}</h2>
        <p>{recovery.removeNote}</p>
        <p>
          <button type="submit" class="danger" name="player" value={idOf(player)}>{recovery.remove}</button>
        </p>
      </PostForm>
    </div>,
  ));
}

/** Where the QR code leads. It only fills in the field: a link preview must not add anybody to anything. */
export function showRecover(c: AppContext, code: string = c.req.query("code") ?? "", warning?: string): Response {
  const locale = localeOf(c);
  const { recovery } = locale.words.me;
  return page(
    c,
    { title: recovery.useTitle, status: warning ? 422 : 200, scripts: [SECRET_SCRIPT] },
    <section class="narrow panel">
      <h1>{recovery.useTitle}</h1>
      <RecoverForm locale={locale} code={code} warning={warning} />
    </section>,
  );
}

export async function recover(c: AppContext): Promise<Response> {
  const { code: typed } = await readPost(c, v.object({ code: Secret }));
  const secret = tidyToken(typed);
  const { recovery } = localeOf(c).words.me;
  if (!isToken(secret, SECRET_LENGTH)) return showRecover(c, typed, recovery.badForm(SECRET_LENGTH));
  const profile = await guessCode(c, () => c.env.store.get(profiles, [hashToken(secret)]));
  if (!profile) return showRecover(c, typed, recovery.unknown);
  await switchTo(c, { secret, nickname: profile.nickname });
  return redirectWithNotice(c, PATH, "recovered");
}

export function RecoverForm(
  { locale, code, warning }: { locale: Locale; code?: string; warning?: string | undefined },
): VNode {
  const { recovery } = locale.words.me;
  return (
    <PostForm class="field" anyone action={RECOVER_PATH}>
      <label for="code">{recovery.title}</label>
      <div class="joined">
        <input
          id="code"
          name="code"
          type="text"
          value={code}
          data-secret
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={warning ? "true" : undefined}
          aria-describedby="code-note"
        />
        <button type="submit">{recovery.use}</button>
      </div>
      {warning ? <Alert id="code-note">{warning}</Alert> : <p id="code-note" class="hint">{recovery.useNote}</p>}
    </PostForm>
  );
}
