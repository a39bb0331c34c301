import { Fragment } from "preact";
import type { AppContext } from "../_shell/context.ts";
import { page } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { DAILY_BACKUPS } from "../_store/backup/folder.ts";
import { DAY_MS, PLAYER_DATA_MS } from "../_store/table.ts";
import { PATH } from "./players.ts";

const PLAYER_DAYS = PLAYER_DATA_MS / DAY_MS;

export function showPrivacy(c: AppContext): Response {
  const catalogue = localeOf(c).words;
  const { privacy: words, shell } = catalogue;
  const stored = c.env.served.flatMap(({ privacy }) => privacy?.(catalogue) ?? []);
  const topics = [
    [words.cookiesTitle, words.cookies(PLAYER_DAYS)],
    [words.progressTitle, words.progress(PLAYER_DAYS)],
    ...stored.map(({ title, text }) => [title, text]),
    [words.deviceTitle, words.device],
    [
      words.deletedTitle,
      c.env.settings.backups ? words.backups(DAILY_BACKUPS.least, DAILY_BACKUPS.most) : words.noBackups,
    ],
    [words.logsTitle, words.logs],
    [words.controlTitle, words.control],
  ];
  return page(
    c,
    { title: shell.privacy },
    <article class="narrow panel">
      <h1>{shell.privacy}</h1>
      <p>{words.summary}</p>
      {topics.map(([title, text]) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
        </Fragment>
      ))}
      <p>
        <a class="button" href={PATH}>{shell.myPage}</a>
      </p>
    </article>,
  );
}
