import { Hono } from "hono";
import { challengeLink } from "../_runs/challenges.ts";
import { gameRoutes, savedGamePath } from "../_runs/game_routes.ts";
import { moveToModeSlots } from "../_runs/mode_slots.ts";
import type { ArcadeFeature } from "../_runs/served_game.ts";
import type { AppEnv } from "../_shell/context.ts";
import type { CardLink } from "../_shell/feature.ts";
import { bonfireLaterRoutes, servedBonfire, servedBonfireToday } from "./bonfire.ts";
import { type Fight, showChoice } from "./choice.tsx";
import { servedInvaders, servedInvadersToday, servedPair } from "./invaders.ts";
import { BonfireCardPicture, InvadersPicture, ShooterPicture } from "./pictures.tsx";

const PATH = "/shooter";
const FIGHTS: Fight[] = [
  { served: servedInvaders, blurb: "invadersBlurb", Picture: InvadersPicture },
  { served: servedBonfire, blurb: "bonfireBlurb", Picture: BonfireCardPicture },
];
const GAMES = [...FIGHTS.map(({ served }) => served), servedPair];

export const shooter: ArcadeFeature = {
  needs: ["shooter"],
  games: [...GAMES, servedInvadersToday, servedBonfireToday],
  routes: () =>
    new Hono<AppEnv>()
      .get(PATH, (c) => showChoice(c, FIGHTS))
      .route("/", gameRoutes(servedInvaders))
      .route("/", gameRoutes(servedPair))
      .route("/", gameRoutes(servedInvadersToday))
      .route("/", gameRoutes(servedBonfire))
      .route("/", gameRoutes(servedBonfireToday))
      .route("/", bonfireLaterRoutes()),
  migrations: [moveToModeSlots(servedInvaders.game), moveToModeSlots(servedBonfire.game)],
  card: {
    id: "shooter",
    accent: "amber",
    path: PATH,
    words: ({ shooter }) => shooter,
    Picture: ShooterPicture,
    links: [
      ...FIGHTS.map(({ served: { path, words } }): CardLink => ({ path, label: (all) => words(all).title })),
      challengeLink(servedInvadersToday),
    ],
    continuePath: (c, playerId) => savedGamePath(c, playerId, GAMES),
  },
};
