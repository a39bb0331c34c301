import { h } from "preact";
import { ACTIONS } from "../../../engines/shooter/bonfire/actions.ts";
import { totalLevel } from "../../../engines/shooter/bonfire/player/levels.ts";
import { bonfireRanking, modeOf, MODES } from "../../../engines/shooter/bonfire/ranking.ts";
import { createRules } from "../../../engines/shooter/bonfire/engine.ts";
import type { Game } from "../../shared/game.ts";
import { MENU_MUSIC } from "../menu_music.ts";
import { SOUNDS } from "../sounds.ts";
import { pictureSize } from "./camera.ts";
import { BINDINGS, createController } from "./controller.ts";
import { contents, later, laterPart } from "./download.ts";
import { Hud, roomText } from "./ui/hud.tsx";
import { Help, ModeForm, PreferencesForm, Summary, TouchControls } from "./ui/screens.tsx";
import { BONFIRE_SOUNDS, WIND_UP_SOUNDS } from "./effects/sounds.ts";
import type { BonfireTypes } from "./types.ts";
import { createView } from "./view.ts";

export const bonfire: Game<BonfireTypes> = {
  id: "bonfire",
  versions: [createRules(contents)],
  ranking: bonfireRanking,
  defaultOptions: { mode: "journey" },
  modes: { all: MODES, of: modeOf, name: (options, words) => words.modes[modeOf(options)][0] },
  met: ({ journey }) => journey?.met ?? [],
  later: laterPart,
  defaultPreferences: { selfAim: false },
  bindings: BINDINGS,
  size: pictureSize,
  countdownMs: 0,
  offers: { assist: true, shake: true, flashes: true },
  createController,
  createView,
  music: (state) => later.chooseMusic ? later.chooseMusic(state) : MENU_MUSIC,
  sounds: [BONFIRE_SOUNDS, SOUNDS, WIND_UP_SOUNDS].flatMap((sounds) => Object.values(sounds)),
  savesOn: ({ type }) => type === "rested" || type === "levelled" || type === "entered" || type === "ended",
  Hud,
  progress: ({ levels, round, journey }, { words }) =>
    `${words.panel.level} ${totalLevel(levels)} · ${
      journey ? `${words.room} ${roomText(journey)}` : `${words.round} ${round}`
    }`,
  OptionsForm: ModeForm,
  Book: (props) => later.BonfireBook!(props),
  Belongings: (props) => later.HeldEmbers?.(props),
  PreferencesForm,
  Help,
  Summary,
  endTitle: ({ mode, won }, { words }) => mode === "dead" ? words.fallen : won ? words.victory : null,
  TouchControls,
  panel: {
    isOpen: ({ mode }) => mode !== "fighting" && mode !== "dead",
    close: ACTIONS.rise,
    Panel: (props) => h(props.state.mode === "resting" ? later.LevelPanel! : later.JourneyPanel!, props),
  },
  character: {
    isDown: ({ mode }) => mode === "dead",
    revive: ACTIONS.rise,
    warning: ({ words }) => words.newCharacterWarning,
    resultTitle: ({ words }) => words.firstWin,
  },
};
