import type { ComponentChildren, VNode } from "preact";
import { type AppContext, requestOrigin } from "../context.ts";
import { classPathOf, servedFeatures } from "../feature.ts";
import type { PageOptions } from "../page.tsx";
import { playersOf } from "../player.ts";
import { localeOf } from "../visitor/language.ts";
import { Footer, Header, PlayerChips } from "./chrome.tsx";

interface PageProps {
  c: AppContext;
  options: PageOptions;
}

const HTMX_CONFIG = JSON.stringify({ includeIndicatorCSS: false, defaultTimeout: 30_000 });

/** A whole page, around the content of its `<main>`. */
export function Layout({ c, options, children }: PageProps & { children: ComponentChildren }): VNode {
  const { accent, htmx, layout = "page", unsaved } = options, locale = localeOf(c);
  const swaps = htmx && { "hx-target:inherited": "#main", "hx-swap:inherited": "innerHTML show:none" };
  return (
    <html lang={locale.language}>
      <Head c={c} options={options} />
      <body class={`layout-${layout}`} data-accent={accent}>
        <Header locale={locale} linked={layout !== "lesson"} unsaved={unsaved}>
          {layout !== "lesson" && <PlayerChips locale={locale} players={playersOf(c)} classPath={classPathOf(c)} />}
        </Header>
        <main id="main" tabindex={-1} {...swaps}>{children}</main>
        {layout === "page" && <Footer locale={locale} />}
        {htmx && (
          <>
            <div id="trouble" role="alert" data-message={locale.words.shell.errors.unreachable}></div>
            <div id="announcer" class="unseen" aria-live="polite"></div>
          </>
        )}
      </body>
    </html>
  );
}

function Head({ c, options }: PageProps): VNode {
  const { assets, features, settings } = c.env;
  const { title, description = localeOf(c).words.shell.tagline, styles = [], scripts = [], htmx, refresh } = options;
  const everywhere = servedFeatures(features, settings).flatMap(({ everyPageScript }) => everyPageScript ?? []);
  const entries = [...htmx ? ["routes/_shell/browser/htmx"] : [], ...scripts, ...everywhere];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · Recess</title>
      <meta name="description" content={description} />
      <meta property="og:title" content={`${title} · Recess`} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={requestOrigin(c) + assets.url("preview.png")} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="icon" href={assets.url("icon.svg")} />
      <link rel="manifest" href="/manifest.webmanifest" />
      {["base", ...styles].map((name) => <link key={name} rel="stylesheet" href={assets.style(name)} />)}
      {htmx && <meta name="htmx-config" content={HTMX_CONFIG} />}
      {entries.map((entry) => <script key={entry} type="module" src={assets.script(entry)}></script>)}
      {refresh && <Reload {...refresh} />}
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
