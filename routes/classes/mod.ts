import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { rewrite } from "../_store/migrations.ts";
import { removeAttempt, showPupilAttempt } from "./link/attempt.tsx";
import { classLead, enterCode } from "./code.tsx";
import { downloadResults } from "./link/csv.ts";
import { join, showJoin } from "./link/join.tsx";
import { lessonError } from "./lesson.tsx";
import { showProjector } from "./link/projector.tsx";
import { leave, showLesson, submitLesson, tryAgain } from "./link/pupil.tsx";
import { showResults } from "./link/results.tsx";
import { CLASS_DAYS, classrooms, moveClasses } from "./link/tables.ts";
import { exportTaught, forgetTaught, showTaught, taughtSection } from "./link/taught.tsx";
import { makeClass, makeLink, removeClass, saveSettings, setClosed, showClass } from "./link/teacher.tsx";
import { classmateIds } from "./pupil/classmates.ts";
import { showCardField, submitCard } from "./pupil/card.tsx";
import { gateOf } from "./pupil/gate.tsx";
import { checkPupil, signedInPath } from "./pupil/session.ts";
import { handOn, showDoor, showPin, submitName, submitPin } from "./pupil/sign_in.tsx";
import { handIn, showSitting, startWork } from "./pupil/sitting.tsx";
import { answer, joinRoom, showRoom } from "./room/play.tsx";
import { showRoomProjector } from "./room/projector.tsx";
import { openRoom, showRoomSetup, startRound } from "./room/setup.tsx";
import { forgetRooms, moveRooms, visits } from "./room/tables.ts";
import { teachRoutes } from "./teach/routes.ts";
import { finishErasures } from "./term/keeping.ts";
import { TERM_DAYS } from "./term/tables.ts";

function pupilRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .onError(lessonError)
    .get("/c", enterCode)
    .get("/c/:code", showJoin)
    .post("/c/:code", join)
    .get("/c/:code/projector", showProjector)
    .get("/c/:code/quiz", showLesson)
    .post("/c/:code/quiz", submitLesson)
    .post("/c/:code/again", tryAgain)
    .post("/c/:code/leave", leave)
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
    .get("/room", showRoomSetup)
    .post("/room", openRoom)
    .get("/room/:room", showRoom)
    .post("/room/:room", answer)
    .post("/room/:room/join", joinRoom)
    .get("/room/:room/projector", showRoomProjector)
    .post("/room/:room/start", startRound);
}

/** The teacher's pages of a one-off class. */
function teacherRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get("/classes", showTaught)
    .post("/classes", makeClass)
    .get("/classes/:code/:secret", showClass)
    .post("/classes/:code/:secret", saveSettings)
    .post("/classes/:code/:secret/link", makeLink)
    .post("/classes/:code/:secret/closed", setClosed)
    .post("/classes/:code/:secret/delete", removeClass)
    .get("/classes/:code/:secret/results", showResults)
    .get("/classes/:code/:secret/results.csv", downloadResults)
    .get("/classes/:code/:secret/attempts/:pupil/:number", showPupilAttempt)
    .post("/classes/:code/:secret/attempts/:pupil/:number/remove", removeAttempt);
}

export const classes: Feature = {
  needs: ["quiz"],
  routes: () => new Hono<AppEnv>().route("/", pupilRoutes()).route("/", teacherRoutes()).route("/", teachRoutes()),
  homeLead: classLead,
  classPath: signedInPath,
  checkPupil,
  gate: gateOf,
  classmates: classmateIds,
  migrations: [rewrite(classrooms)],
  upkeep: finishErasures,
  playerSection: taughtSection,
  privacy: ({ privacy, term, room }) => [
    { title: term.start.forTerm, text: term.privacy(TERM_DAYS) },
    { title: term.start.oneOff, text: privacy.classes(CLASS_DAYS) },
    { title: room.title, text: room.privacy },
  ],
  exportPlayer: exportTaught,
  playerTables: [visits],
  async movePlayer(store, from, to): Promise<void> {
    await moveClasses(store, from, to);
    await moveRooms(store, from, to);
  },
  async forgetPlayer(store, playerId): Promise<void> {
    await forgetTaught(store, playerId);
    await forgetRooms(store, playerId);
  },
};
