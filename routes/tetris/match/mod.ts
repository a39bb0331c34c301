import { matchFeature } from "../../_matches/feature.tsx";
import { MATCH_IDLE_DAYS } from "../../_matches/tables.ts";
import type { Feature } from "../../_shell/feature.ts";
import { showNews } from "./news.ts";
import { invite, showMatch, showReplay, showTerms } from "./pages.tsx";
import { receiveClaim, receivePlay, receiveReady, receiveUnready } from "./play.ts";
import { tetrisMatches } from "./tables.ts";

/** Tetris against a friend on another device. */
export const tetrisMatch: Feature = {
  ...matchFeature(tetrisMatches, "tetrisMatches", (routes) =>
    routes
      .get("/", showTerms)
      .post("/", invite)
      .get("/:id", showMatch)
      .get("/:id/news", showNews)
      .post("/:id/ready", receiveReady)
      .post("/:id/unready", receiveUnready)
      .post("/:id/claim", receiveClaim)
      .post("/:id/play", receivePlay)
      .get("/:id/replays/:round", showReplay)),
  privacy: (words) => ({ title: tetrisMatches.heading(words), text: words.privacy.matches(MATCH_IDLE_DAYS) }),
};
