import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Locale } from "../../_locales/locale.ts";
import type { Assets } from "../assets.ts";
import { type AppContext, requestOrigin } from "../context.ts";
import { classPathOf, servedFeatures } from "../feature.ts";
import { createMemo } from "../memo.ts";
import type { PageOptions } from "../page.tsx";
import { playersOf } from "../player.ts";
import { localeOf } from "../visitor/language.ts";
import { Footer, Header, PlayerChips } from "./chrome.tsx";
import { cutAtSlots } from "./kept.tsx";

/** All that the markup around `<main>` depends on, but for the player's chips and the time to reload. */
interface FrameProps {
  options: PageOptions;
  locale: Locale;
  assets: Assets;
  origin: string;
}

const HTMX_CONFIG = JSON.stringify({ includeIndicatorCSS: false, defaultTimeout: 30_000 });
const MAX_FRAMES = 500;
const MAX_CHIPS = 5000;

/** The markup around a page's content costs more to render than most content, and seldom differs. It is kept cut at its slots. */
const frames = createMemo<string[]>(MAX_FRAMES);
const chipsByPlayer = createMemo<string>(MAX_CHIPS);

export function renderDocument(c: AppContext, { refresh, ...options }: PageOptions, content: string): string {
  const locale = localeOf(c), { assets } = c.env, origin = requestOrigin(c);
  const key = `${assets.style("base")} ${locale.language} ${origin} ${JSON.stringify(options)}`;
  const frame = frames(key, () => {
    const everywhere = servedFeatures(c.env.features, c.env.settings).flatMap((each) => each.everyPageScript ?? []);
    const scripts = [...options.scripts ?? [], ...everywhere];
    const markup = renderToString(<Frame {...{ locale, assets, origin }} options={{ ...options, scripts }} />);
    return cutAtSlots(narrowed(markup, locale));
  });
  const chips = options.layout === "lesson" ? "" : renderChips(c, locale);
  const reload = refresh ? renderToString(<Reload {...refresh} />) : "";
  return `<!doctype html>${frame[0]}${reload}${frame[1]}${chips}${frame[2]}${content}${frame[3]}`;
}

function renderChips(c: AppContext, locale: Locale): string {
  const players = playersOf(c), classPath = classPathOf(c);
  return chipsByPlayer(`${locale.language} ${players[0]?.nickname} ${players.length > 1} ${classPath}`, () => {
    return narrowed(renderToString(<PlayerChips {...{ locale, players, classPath }} />), locale);
  });
}

/** One wide character, such as the name of a language, would double an English page in memory and slow its sending. */
function narrowed(markup: string, { language }: Locale): string {
  if (language !== "en") return markup;
  const escaped = markup.replace(/[^\p{ASCII}]/gu, (character) => `&#${character.codePointAt(0)};`);
  return new TextDecoder().decode(new TextEncoder().encode(escaped)); // only a fresh string is stored narrow
}

function Frame(props: FrameProps): VNode {
  const { options: { accent, htmx, layout = "page" }, locale } = props;
  const { shell } = locale.words;
  const swaps = htmx && { "hx-target:inherited": "#main", "hx-swap:inherited": "innerHTML show:none" };
  return (
    <html lang={locale.language}>
      <Head {...props} />
      <body class={`layout-${layout}`} data-accent={accent}>
        <Header
          locale={locale}
          linked={layout !== "lesson"}
          unsaved={props.options.unsaved}
        >
          <slot />
        </Header>
        <main id="main" tabindex={-1} {...swaps}>
          <slot />
        </main>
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

function Head({ options, locale, assets, origin }: FrameProps): VNode {
  const { title, description = locale.words.shell.tagline, styles = [], scripts = [], htmx } = options;
  const entries = htmx ? ["routes/_shell/browser/htmx", ...scripts] : scripts;
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · Recess</title>
      <meta name="description" content={description} />
      <meta property="og:title" content={`${title} · Recess`} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={origin + assets.url("preview.png")} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="icon" href={assets.url("icon.svg")} />
      <link rel="manifest" href="/manifest.webmanifest" />
      {["base", ...styles].map((name) => <link key={name} rel="stylesheet" href={assets.style(name)} />)}
      {htmx && <meta name="htmx-config" content={HTMX_CONFIG} />}
      {entries.map((entry) => <script key={entry} type="module" src={assets.script(entry)}></script>)}
      <slot />
    </head>
  );
}

function Reload({ seconds, path }: NonNullable<PageOptions["refresh"]>): VNode {
  return (
    <noscript>
      <meta http-equiv="refresh" content={`${seconds}; url=${path}`} />
    </noscript>
  );
}
