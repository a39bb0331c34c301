import type { ComponentChildren, VNode } from "preact";
import { LANGUAGES, type Locale, LOCALES } from "../../_locales/locale.ts";
import { Animal } from "../animal/pictures.tsx";
import type { PageOptions } from "../page.tsx";
import type { Device } from "../visitor/device.ts";
import { nicknameText } from "../visitor/nickname.ts";
import { VERSION } from "../version.ts";

/** As character references, since one wide character would double a Latin page in memory, and slow its sending. */
const NAMES = LANGUAGES.map((language) => ({
  __html: Array.from(LOCALES[language].words.shell.languageName, asReference).join(""),
}));

function asReference(character: string): string {
  return /\w/.test(character) ? character : `&#${character.codePointAt(0)};`;
}

interface HeaderProps {
  locale: Locale;
  logoUrl: string;
  /** False on a pupil's class pages, which lead nowhere else. */
  linked: boolean;
  unsaved?: PageOptions["unsaved"];
  children: ComponentChildren;
}

export function Header({ locale, logoUrl, linked, unsaved, children }: HeaderProps): VNode {
  const { shell } = locale.words;
  const brand = [<img key="logo" src={logoUrl} alt="" />, "Recess"];
  return (
    <header class="site-header">
      <a class="skip" href="#main">{shell.skip}</a>
      {linked ? <a class="brand" href="/">{brand}</a> : <span class="brand">{brand}</span>}
      {children}
      <details class="menu">
        <summary class="chip" aria-label={shell.language}>
          <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
            <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18" />
          </svg>
        </summary>
        <LanguageForm locale={locale} unsaved={unsaved} />
      </details>
    </header>
  );
}

interface ChipsProps {
  locale: Locale;
  device: Device;
  classPath: string | undefined;
}

/** Names whoever is playing, and leads to their class, and to their page or a shared device's other players. */
export function PlayerChips({ locale: { words }, device: { player, others }, classPath }: ChipsProps): VNode {
  const shared = others.length > 0;
  return (
    <>
      {classPath && <a class="chip to-class" href={classPath}>{words.term.desk.mine}</a>}
      <a class="chip" href={shared ? "/me#players" : "/me"}>
        {player === undefined ? words.shell.myPage : (
          <>
            <Animal player={player} />
            <span class="chip-name">{nicknameText(player.nickname, words)}</span>
            {shared && <small>{words.shell.switchPlayer}</small>}
          </>
        )}
      </a>
    </>
  );
}

export function LanguageForm({ locale, unsaved }: Pick<HeaderProps, "locale" | "unsaved">): VNode {
  return (
    <form class="row" method="post" action="/language">
      {LANGUAGES.map((language, place) => (
        <button
          key={language}
          type="submit"
          name="language"
          value={language}
          {...unsaved &&
            {
              form: unsaved.form,
              formmethod: "post",
              formaction: `/language?language=${language}&then=${encodeURIComponent(unsaved.path)}`,
            }}
          lang={language}
          aria-pressed={language === locale.language}
          // deno-lint-ignore react-no-danger
          dangerouslySetInnerHTML={NAMES[place]}
        />
      ))}
    </form>
  );
}

export function Footer({ locale }: { locale: Locale }): VNode {
  const { shell } = locale.words;
  return (
    <footer class="site-footer">
      <span>{shell.promise}</span>
      <a href="/privacy">{shell.privacy}</a>
      <span>{shell.version(VERSION)}</span>
    </footer>
  );
}
