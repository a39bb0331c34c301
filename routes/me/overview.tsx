import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import { Animal } from "../_shell/animal/pictures.tsx";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { LanguageForm } from "../_shell/frame/chrome.tsx";
import { page, uncached } from "../_shell/page.tsx";
import { idOf, type Player, playersOf, refreshPlayers } from "../_shell/player.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import { takeNotice } from "../_shell/visitor/notice.ts";
import { PATH } from "./players.ts";
import { RecoverForm } from "./recovery.tsx";

export async function showOverview(c: AppContext): Promise<Response> {
  const locale = localeOf(c);
  const { me: words, shell } = locale.words;
  const features = c.env.served;
  await refreshPlayers(c);
  const players = playersOf(c);
  const { player, pupil } = visitorOf(c);
  const isChoosing = players.length > (player ? 1 : 0);
  const [leads = [], sections = []] = await Promise.all(
    (["playerLead", "playerSection"] as const).map((part) =>
      Promise.all(features.map((feature) => player && feature[part]?.(c, idOf(player))))
    ),
  );
  const done = wordNotice(takeNotice(c), locale);
  const styles = features.flatMap(({ playerStyles = [] }, index) =>
    leads[index] || sections[index] ? playerStyles : []
  );
  return uncached(page(
    c,
    { title: shell.myPage, styles: [...new Set(styles), "me"] },
    <div class="stack">
      {done && <p class="notice" role="status">{done}</p>}
      <Identity player={player} locale={locale} />
      {isChoosing && <Players players={players} playing={player} locale={locale} />}
      {leads}
      <div class="masonry">
        {[...leads, ...sections].some(Boolean) ? sections : (
          <section class="panel">
            <h2>{words.nothingYet}</h2>
            <p>{words.nothingYetNote}</p>
            <p>
              <a class="button primary" href="/">{locale.words.home.title}</a>
            </p>
          </section>
        )}
        {!isChoosing && <Players players={players} playing={player} locale={locale} />}
        <Settings stored={player !== undefined} isPupil={pupil !== undefined} locale={locale} />
      </div>
    </div>,
  ));
}

function wordNotice(notice: string | undefined, { words }: Locale): string | undefined {
  const deleted = notice?.match(/^deleted:(\d{1,6})$/)?.[1];
  if (deleted) return words.me.data.deleted(nicknameText(Number(deleted), words));
  return Object.entries(words.me.done).find(([name]) => name === notice)?.[1];
}

function Identity({ player, locale }: { player: Player | undefined; locale: Locale }): VNode {
  const { me: words, shell } = locale.words;
  return (
    <div class="identity">
      {player && <Animal player={player} pose="stand" size={112} />}
      <h1>{player ? nicknameText(player.nickname, locale.words) : shell.myPage}</h1>
      <PostForm action={`${PATH}/nickname`}>
        <button type="submit">{player ? words.redraw : words.draw}</button>
      </PostForm>
    </div>
  );
}

function Players({ players, playing, locale }: { players: Player[]; playing?: Player; locale: Locale }): VNode {
  const words = locale.words.me.players;
  // By nickname, so that the buttons keep their places as children take turns.
  const sorted = players.toSorted((a, b) => a.nickname - b.nickname);
  return (
    <section id="players" class="panel">
      <h2>{playing || players.length === 0 ? words.title : words.next}</h2>
      <p class="hint">{words.note}</p>
      {players.length > 0 && (
        <PostForm class="players" anyone action={`${PATH}/switch`}>
          {sorted.map((player) => (
            <button
              key={idOf(player)}
              type="submit"
              name="player"
              value={idOf(player)}
              aria-pressed={player === playing}
            >
              <Animal player={player} size={56} />
              {nicknameText(player.nickname, locale.words)}
              {player === playing && <small>{words.playing}</small>}
            </button>
          ))}
        </PostForm>
      )}
      <PostForm anyone action={`${PATH}/players`}>
        <button type="submit">{words.add}</button>
      </PostForm>
    </section>
  );
}

interface SettingsProps {
  /** Someone is playing, so there may be data. */
  stored: boolean;
  isPupil: boolean;
  locale: Locale;
}

function Settings({ stored, isPupil, locale }: SettingsProps): VNode {
  const { me: { recovery, inClass }, shell } = locale.words;
  return (
    <>
      <section class="panel">
        <h2>{recovery.sectionTitle}</h2>
        {isPupil ? <p>{inClass}</p> : stored && (
          <p>
            <a class="button" href={`${PATH}/recovery`}>{recovery.show}</a>
          </p>
        )}
        <RecoverForm locale={locale} />
      </section>
      <section class="panel">
        <h2>{shell.language}</h2>
        <LanguageForm locale={locale} />
      </section>
      <YourData stored={stored} isPupil={isPupil} locale={locale} />
    </>
  );
}

function YourData({ stored, isPupil, locale }: SettingsProps): VNode {
  const words = locale.words.me.data;
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <p>
        {!isPupil && (stored ? words.note : words.none)} <a href="/privacy">{words.whatIsStored}</a>
      </p>
      {stored && (
        <div class="row">
          <a class="button" href={`${PATH}/data`} download>{words.download}</a>
          {!isPupil && <a class="button danger" href={`${PATH}/delete`}>{words.delete}</a>}
        </div>
      )}
    </section>
  );
}
