import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { classLead, enterCode } from "./code.tsx";
import { lessonError } from "./lesson.tsx";
import { classmateIds } from "./pupil/classmates.ts";
import * as handedOut from "./open/handed_out.tsx";
import { join, showJoin } from "./open/join.tsx";
import { makeQuizByLink } from "./open/make.ts";
import { makers, moveQuizzesByLink } from "./open/migration.ts";
import { showProjector } from "./open/share.tsx";
import { showCardField, submitCard } from "./pupil/card.tsx";
import { showCorrections, submitCorrections } from "./pupil/corrections.tsx";
import { gateOf } from "./pupil/gate.tsx";
import { familyChildName, setWorkTask } from "./pupil/home_task.ts";
import { showSitting } from "./pupil/paper.tsx";
import { checkPupil, signedInPath } from "./pupil/session.ts";
import { handOn, showDoor, showPin, submitName, submitPin } from "./pupil/sign_in.tsx";
import { handIn, startWork } from "./pupil/sitting.ts";
import { answer, joinRoom, showRoom } from "./room/play.tsx";
import { showRoomProjector } from "./room/projector.tsx";
import { openRoom, showRoomSetup, startRound } from "./room/setup.tsx";
import { forgetRooms, moveRooms, visits } from "./room/tables.ts";
import { joinNamesakeGroups } from "./teach/groups.ts";
import { teachRoutes } from "./teach/routes.ts";
import { finishChores } from "./term/chores.ts";
import { finishErasures } from "./term/lifetime.ts";
import { OPEN_DAYS, TERM_DAYS } from "./term/tables.ts";
import { copyPracticeDays, practiceClass } from "./work/practice_class.ts";

function pupilRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .onError(lessonError)
    .get("/c", enterCode)
    .get("/c/:term", showJoin)
    .post("/c/:term", join)
    .get("/c/:term/projector", showProjector)
    .get("/c/:term/quiz", handedOut.openPupilsPage)
    .get("/class/:term", showDoor)
    .post("/class/:term", submitName)
    .get("/class/:term/card", showCardField)
    .post("/class/:term/card", submitCard)
    .post("/class/:term/leave", handOn)
    .get("/class/:term/pupils/:child", showPin)
    .post("/class/:term/pupils/:child", submitPin)
    .post("/class/:term/work/:work/start", startWork)
    .get("/class/:term/work/:work", showSitting)
    .post("/class/:term/work/:work", handIn)
    .get("/class/:term/work/:work/corrections", showCorrections)
    .post("/class/:term/work/:work/corrections", submitCorrections)
    .get("/room", showRoomSetup)
    .post("/room", openRoom)
    .get("/room/:room", showRoom)
    .post("/room/:room", answer)
    .post("/room/:room/join", joinRoom)
    .get("/room/:room/projector", showRoomProjector)
    .post("/room/:room/start", startRound);
}

function quizByLinkRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .post("/classes", makeQuizByLink)
    // The language switch comes back with a GET to wherever the quiz's form was refused.
    .get("/classes", (c) => c.redirect("/quiz"))
    .post("/classes/:term", handedOut.openAsMaker)
    .get("/classes/:term/:secret", handedOut.openTeachersLink)
    .get("/classes/:term/:secret/results", handedOut.openResultsLink)
    .get("/classes/:term/:secret/results.csv", handedOut.openCsvLink);
}

export const classes: Feature = {
  needs: ["quiz"],
  routes: () => new Hono<AppEnv>().route("/", pupilRoutes()).route("/", quizByLinkRoutes()).route("/", teachRoutes()),
  homeTask: setWorkTask,
  homeName: familyChildName,
  homeLead: classLead,
  classPath: signedInPath,
  checkPupil,
  practiceClass,
  gate: gateOf,
  classmates: classmateIds,
  migrations: [moveQuizzesByLink, copyPracticeDays, joinNamesakeGroups],
  async upkeep(site): Promise<void> {
    await finishErasures(site);
    await finishChores(site.store);
  },
  playerSection: handedOut.makersSection,
  privacy: ({ privacy, term, room }) => [
    { title: term.start.forTerm, text: term.privacy(TERM_DAYS) },
    { title: term.start.oneOff, text: privacy.classes(OPEN_DAYS) },
    { title: room.title, text: room.privacy },
  ],
  playerTables: [visits, makers],
  async movePlayer(store, from, to): Promise<void> {
    await handedOut.endMakersLinks(store, from);
    await moveRooms(store, from, to);
  },
  async forgetPlayer(store, playerId): Promise<void> {
    await handedOut.removeMakersClasses(store, playerId);
    await forgetRooms(store, playerId);
  },
};
