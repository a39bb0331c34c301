import { invadersRanking } from "../../../engines/shooter/invaders/ranking.ts";
import { invadersRules } from "../../../engines/shooter/invaders/rules.ts";
import type { Game } from "../../shared/game.ts";
import { MENU_MUSIC } from "../menu_music.ts";
import { createController } from "./controller.ts";
import { later, laterPart } from "./download.ts";
import { sizeFor } from "./drawing/layout.ts";
import { createView } from "./drawing/view.ts";
import { metIn } from "./met.ts";
import { COMMON_SOUNDS } from "./sounds.ts";
import type { InvadersTypes } from "./types.ts";
import { Help, Hud, Summary, TouchControls } from "./ui/panels.tsx";
import { NEW_CAMPAIGN, StartForm } from "./ui/start_form.tsx";

export const invaders = {
  id: "invaders",
  versions: [invadersRules],
  ranking: invadersRanking,
  defaultOptions: NEW_CAMPAIGN,
  modes: {
    all: ["campaign", "classic"],
    of: ({ mode }) => mode ?? "classic",
    name: ({ mode }, words) => words.modes[mode ? "campaign" : "classic"][0],
  },
  nextOptions: ({ campaign }, options) => campaign ? { ...options, sky: campaign.won ? 0 : campaign.sky } : options,
  met: metIn,
  later: laterPart,
  savesOn: ({ type }) => type === "medalsAwarded",
  defaultPreferences: {},
  bindings: {
    left: { keys: ["ArrowLeft", "KeyA"], buttons: [14] },
    right: { keys: ["ArrowRight", "KeyD"], buttons: [15] },
    fire: { keys: ["Space", "Mouse0"], buttons: [0, 7] },
  },
  size: sizeFor,
  countdownMs: 1200,
  offers: { assist: true, shake: true, flashes: true },
  createController,
  createView,
  opaque: true,
  music: (state) => state ? later.musicFor?.(state) ?? null : MENU_MUSIC,
  sounds: COMMON_SOUNDS,
  Hud,
  OptionsForm: StartForm,
  Book: (props) => later.InvadersBook!(props),
  progress: ({ wave }, { words }) => `${words.wave} ${wave}`,
  Help,
  Summary,
  TouchControls,
  endTitle: ({ lives, campaign }, { words }) => campaign?.won ? words.won : lives > 0 ? words.landed : null,
} satisfies Game<InvadersTypes>;
