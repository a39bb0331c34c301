// Spending stars. The purse is part of practice's learner and the outfit is part of the profile, so both go wherever
// the player's data goes.
import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { PRACTICE_PATHS } from "../practice/mod.ts";
import { chooseAnimal, chooseThing } from "./choosing.ts";
import { ANIMAL_PATH } from "./shelves.tsx";
import { showWardrobe, starsSection } from "./wardrobe.tsx";

export const stars: Feature = {
  needs: ["quiz"],
  routes: () =>
    new Hono<AppEnv>()
      .get(PRACTICE_PATHS.stars, showWardrobe)
      .post(PRACTICE_PATHS.stars, chooseThing)
      .post(ANIMAL_PATH, chooseAnimal),
  playerLead: starsSection,
  playerStyles: ["earned"],
  privacy: ({ stars }) => ({ title: stars.title, text: stars.privacy }),
};
