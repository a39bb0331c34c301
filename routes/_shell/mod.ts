import { Hono } from "hono";
import * as v from "valibot";
import { LANGUAGES } from "../_locales/locale.ts";
import { ANIMAL_ROUTE, LOOK_ROUTE, showAnimal, showLook } from "./animal/pictures.tsx";
import { parseForm } from "./body.ts";
import type { AppEnv } from "./context.ts";
import type { Feature } from "./feature.ts";
import { expectFields, readPost, Text } from "./forms/schema.ts";
import { notFound } from "./frame/errors.tsx";
import { showManifest } from "./frame/manifest.ts";
import { LIVE_PATH, STILL_COOKIE } from "./live.tsx";
import { writeCookie } from "./visitor/cookies.ts";
import { chooseLanguage } from "./visitor/language.ts";
import { ownPath, previousPage } from "./visitor/previous_page.ts";
import { WHOSE_PATH } from "./visitor/protocol.ts";
import { showCover } from "./visitor/whose.tsx";
import { pushPage } from "./waiting/push.ts";

const Waiting = v.object({ still: Text, path: Text });
const LanguageChoice = v.object({ language: v.picklist(LANGUAGES) });

/** The site's files, and its health check. */
export const files: Feature = {
  isAnonymous: true,
  routes: () =>
    new Hono<AppEnv>()
      .get("/healthz", async (c) => {
        await c.env.store.ping();
        return c.text("ok\n");
      })
      .get("/assets/:name", async (c) => {
        const response = await c.env.assets.respond(c.req.path, c.req.header("accept-encoding"));
        if (!response) throw notFound(c);
        return response;
      })
      .get(ANIMAL_ROUTE, showAnimal)
      .get(LOOK_ROUTE, showLook)
      .get("/favicon.ico", (c) => c.redirect(c.env.assets.url("icon.svg")))
      .get("/apple-touch-icon.png", (c) => c.redirect(c.env.assets.url("icon-192.png")))
      .get("/manifest.webmanifest", showManifest),
};

/** The routes that belong to no game. */
export const shell: Feature = {
  routes: () =>
    new Hono<AppEnv>()
      .get(WHOSE_PATH, showCover)
      // Reading the form is what switches to its owner.
      .post(
        WHOSE_PATH,
        async (c) => c.redirect(ownPath(c, (await readPost(c, v.object({ next: Text }))).next, "/"), 303),
      )
      .get(LIVE_PATH, pushPage)
      .post(LIVE_PATH, async (c) => {
        const { still, path } = await readPost(c, Waiting);
        writeCookie(c, STILL_COOKIE, still === "yes" ? "1" : "");
        return c.redirect(ownPath(c, path, "/"), 303);
      })
      .post("/language", async (c) => {
        const then = c.req.query("then");
        const { language } = expectFields(
          c,
          LanguageChoice,
          then ? new URL(c.req.url).searchParams : await parseForm(c),
        );
        chooseLanguage(c, language);
        // A 307 has the browser post the same form again, to the page that shows it.
        if (then) return c.redirect(ownPath(c, then, "/"), 307);
        return c.redirect(previousPage(c, "/"), 303);
      }),
};
