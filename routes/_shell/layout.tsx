import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Locale } from "../_locales/locale.ts";
import type { Assets } from "./assets.ts";
import { Footer, Header } from "./chrome.tsx";
import { type AppContext, requestOrigin } from "./context.ts";
import { localeOf } from "./language.ts";
import type { PageOptions } from "./page.tsx";
import { playersOf } from "./player.ts";

/** All that the markup around `<main>` depends on. */
interface FrameProps {
  options: PageOptions;
  locale: Locale;
  assets: Assets;
  origin: string;
  /** The nickname of whoever is playing, and how many players the device holds. */
  nickname: number | undefined;
  players: number;
}

const HTMX_CONFIG = JSON.stringify({ includeIndicatorCSS: false, defaultTimeout: 30_000 });
const MAIN_END = "</main>";

export function renderDocument(c: AppContext, options: PageOptions, main: string): string {
  const players = playersOf(c);
  const frame = renderToString(
    <Frame
      options={options}
      locale={localeOf(c)}
      assets={c.env.assets}
      origin={requestOrigin(c)}
      nickname={players[0]?.nickname}
      players={players.length}
    />,
  );
  const split = frame.indexOf(MAIN_END);
  return `<!doctype html>${frame.slice(0, split)}${main}${frame.slice(split)}`;
}

function Frame(props: FrameProps): VNode {
  const { options: { accent, htmx, layout = "page" }, locale, nickname, players } = props;
  const { shell } = locale.words;
  const swaps = htmx && { "hx-target:inherited": "#main", "hx-swap:inherited": "innerHTML show:none" };
  return (
    <html lang={locale.language}>
      <Head {...props} />
      <body class={`layout-${layout}`} data-accent={accent}>
        <Header locale={locale} linked={layout !== "lesson"} nickname={nickname} players={players} />
        <main id="main" tabindex={-1} {...swaps}></main>
        {layout === "page" && <Footer locale={locale} />}
        {htmx && (
          <>
            <div id="trouble" role="alert" data-message={shell.errors.unreachable}></div>
            <div id="announcer" class="unseen" aria-live="polite"></div>
          </>
        )}
      </body>
    </html>
  );
}

function Head({ options, locale, assets }: FrameProps): VNode {
  const { title, description = locale.words.shell.tagline, styles = [], scripts = [], htmx, refresh } = options;
  const entries = htmx ? ["routes/_shell/htmx", ...scripts] : scripts;
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · Recess</title>
      <meta name="description" content={description} />
      <link rel="icon" href={assets.url("icon.svg")} />
      {["base", ...styles].map((name) => <link key={name} rel="stylesheet" href={assets.style(name)} />)}
      {htmx && <meta name="htmx-config" content={HTMX_CONFIG} />}
      {entries.map((entry) => <script key={entry} type="module" src={assets.script(entry)}></script>)}
      {refresh && (
        <noscript>
          <meta http-equiv="refresh" content={`${refresh.seconds}; url=${refresh.path}`} />
        </noscript>
      )}
    </head>
  );
}
