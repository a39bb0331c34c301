import type { ComponentChildren, VNode } from "preact";
import { type AppContext, requestOrigin } from "../context.ts";
import { classPathOf } from "../feature.ts";
import type { PageOptions } from "../page.tsx";
import { deviceOf, visitorOf } from "../visitor/device.ts";
import { localeOf } from "../visitor/language.ts";
import { Footer, Header, PlayerChips } from "./chrome.tsx";

interface PageProps {
  c: AppContext;
  options: PageOptions;
}

const HTMX_CONFIG = "includeIndicatorCSS:false defaultTimeout:30000";

/** A whole page, around the content of its `<main>`. */
export function Layout({ c, options, children }: PageProps & { children: ComponentChildren }): VNode {
  const { accent, htmx, layout = "page", unsaved, onEnter } = options, locale = localeOf(c);
  const swaps = htmx && { "hx-target:inherited": "#main", "hx-swap:inherited": "innerHTML show:none" };
  return (
    <html lang={locale.language}>
      <Head c={c} options={options} />
      <body class={`layout-${layout}`} data-accent={accent}>
        {/* Enter presses a form's first button, which would otherwise be the header's first language. */}
        {unsaved && <button type="submit" form={unsaved.form} hidden {...onEnter}></button>}
        <Header locale={locale} logoUrl={c.env.assets.url("icon.svg")} linked={layout !== "lesson"} unsaved={unsaved}>
          <VisitorMarker c={c} options={options} />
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

/** Says whom the page is for, to people and to `visitor.client.ts`. Every htmx swap brings it up to date. */
export function VisitorMarker({ c, options, isUpdate }: PageProps & { isUpdate?: boolean }): VNode {
  const locale = localeOf(c);
  return (
    <div
      id="visitor"
      data-name={visitorOf(c).name}
      data-question={locale.words.shell.whose.title}
      hx-swap-oob={isUpdate ? "outerMorph" : undefined}
    >
      {options.layout !== "lesson" && <PlayerChips locale={locale} device={deviceOf(c)} classPath={classPathOf(c)} />}
    </div>
  );
}

function Head({ c, options }: PageProps): VNode {
  const { assets, served } = c.env;
  const { title, description = localeOf(c).words.shell.tagline, styles = [], scripts = [], htmx, refresh } = options;
  const everywhere = served.flatMap(({ everyPageScript }) => everyPageScript ?? []);
  const entries = [
    "routes/_shell/browser/visitor",
    ...options.layout === "game" ? [] : ["routes/_shell/browser/typed"],
    ...htmx ? ["routes/_shell/browser/htmx"] : [],
    ...scripts,
    ...everywhere,
  ];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title} · Recess</title>
      <meta name="description" content={description} />
      {options.layout === "lesson" && <meta name="robots" content="noindex" />}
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
