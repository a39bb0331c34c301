import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { finishMoves } from "../_shell/visitor/moves.ts";
import { profiles } from "../_shell/visitor/profiles.ts";
import { confirmDeletion, deleteData, downloadData } from "./data.tsx";
import { offerCode, replaceCode } from "./new_code.tsx";
import { showOverview } from "./overview.tsx";
import { addPlayer, PATH, redrawNickname, removePlayer, switchPlayer } from "./players.ts";
import { showPrivacy } from "./privacy.tsx";
import { NEW_CODE_PATH, recover, RECOVERY_PATH, showCode, showRecover } from "./recovery.tsx";

export const me: Feature = {
  routes: () =>
    new Hono<AppEnv>()
      .get(PATH, showOverview)
      .post(`${PATH}/nickname`, redrawNickname)
      .post(`${PATH}/players`, addPlayer)
      .post(`${PATH}/switch`, switchPlayer)
      .post(`${PATH}/remove`, removePlayer)
      .get(RECOVERY_PATH, showCode)
      .get(NEW_CODE_PATH, offerCode)
      .post(NEW_CODE_PATH, replaceCode)
      .get(`${PATH}/recover`, (c) => showRecover(c))
      .post(`${PATH}/recover`, recover)
      .get(`${PATH}/data`, downloadData)
      .get(`${PATH}/delete`, confirmDeletion)
      .post(`${PATH}/delete`, deleteData)
      .get("/privacy", showPrivacy),
  upkeep: finishMoves,
  playerTables: [profiles],
};
