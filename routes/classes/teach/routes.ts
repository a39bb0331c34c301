import { Hono } from "hono";
import type { AppEnv } from "../../_shell/context.ts";
import { downloadBook, showBook } from "../marks/book.tsx";
import { showReport } from "../marks/report.tsx";
import { downloadSkills, showSkills } from "../marks/skills.tsx";
import { showPaperMarks, submitPaperMarks } from "../results/paper_marks.tsx";
import { printWork } from "../results/printing.ts";
import { openRoom, showRoomSetup } from "../room/setup.tsx";
import { showEdit, submitEdit } from "../setting/edit.ts";
import { setFollowUp } from "../setting/follow_up.ts";
import { copyWork, moveWork } from "../setting/copies.ts";
import { showReuse, showWorkForm, submitWork } from "../setting/submit.ts";
import { showClass } from "../week/page.tsx";
import { acceptPlan, chooseYear, showPlan } from "../week/plan.tsx";
import { correctKey, showKey } from "../results/key.tsx";
import { keepClass } from "../open/make.ts";
import { submitChoice, submitWorkRemoval } from "../results/actions.tsx";
import { downloadResults } from "../results/csv.ts";
import { showWork } from "../results/page.tsx";
import { excuse, letTryAgain, showPupilsPaper } from "../results/pupil.tsx";
import { TEACH_PATH } from "./access.ts";
import { showCards } from "./cards.tsx";
import { downloadClass } from "./export.ts";
import { renamePupil, resetPin, showPupil, submitRemoval } from "./pupil.tsx";
import { addPupils, groupPupils, showAdding, showPupils, submitGroupName } from "./pupils.tsx";
import { saveSettings, showSettings, submitDeletion } from "./settings.tsx";
import { saveSupport } from "./support.tsx";
import { showFamilyForm, submitFamily } from "../family/form.tsx";
import { replaceLink, submitColleague, uniteClasses } from "../keys/sharing.tsx";
import { openSample } from "./sample.ts";
import { transferPupil } from "./transfer.tsx";
import { archive, moveUp } from "./year_end.tsx";
import { showNewClass, showStart, submitNewClass } from "./start.tsx";
import { lock, openSecretLink, showKeyField, submitKey, unlock } from "../keys/unlock.tsx";

/** The teacher's pages of a class. */
export function teachRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>().basePath(TEACH_PATH)
    .get("/", showStart)
    .get("/new", (c) => showNewClass(c))
    .post("/new", submitNewClass)
    .get("/family", (c) => showFamilyForm(c))
    .post("/family", submitFamily)
    .post("/sample", openSample)
    .post("/unite", uniteClasses)
    .get("/key", (c) => showKeyField(c))
    .post("/key", submitKey)
    .get("/:term", showClass)
    .get("/:term/key", (c) => showKeyField(c))
    .post("/:term/key", submitKey)
    // Some saved links hold their secret in the path.
    .get("/:term/key/:key", (c) => openSecretLink(c, c.req.param("key")))
    .post("/:term/lock", lock)
    // The language switch comes back with a GET to wherever a wrong PIN was shown.
    .get("/:term/unlock", showClass)
    .post("/:term/unlock", unlock)
    .get("/:term/settings", showSettings)
    .post("/:term/settings", saveSettings)
    .post("/:term/link", replaceLink)
    .post("/:term/colleague", submitColleague)
    .post("/:term/move-up", moveUp)
    .post("/:term/archive", archive)
    .get("/:term/children", (c) => showFamilyForm(c))
    .post("/:term/children", submitFamily)
    .post("/:term/keep", keepClass)
    .get("/:term/data", downloadClass)
    .post("/:term/delete", submitDeletion)
    .get("/:term/cards", showCards)
    .get("/:term/add", showAdding)
    .post("/:term/add", addPupils)
    .get("/:term/pupils", showPupils)
    .post("/:term/pupils", groupPupils)
    .post("/:term/groups", submitGroupName)
    .get("/:term/groups", showPupils)
    .get("/:term/pupils/:child", showPupil)
    .post("/:term/pupils/:child", renamePupil)
    .post("/:term/pupils/:child/pin", resetPin)
    .post("/:term/pupils/:child/remove", submitRemoval)
    .get("/:term/pupils/:child/report", showReport)
    .post("/:term/pupils/:child/move", transferPupil)
    .post("/:term/pupils/:child/support", saveSupport)
    .get("/:term/week/:weeks", showClass)
    .get("/:term/plan", showPlan)
    .post("/:term/plan", acceptPlan)
    .post("/:term/year", chooseYear)
    .post("/:term/copy", copyWork)
    .get("/:term/work", showWorkForm)
    .post("/:term/work", submitWork)
    .get("/:term/work/:work", showWork)
    .post("/:term/work/:work", submitChoice)
    .get("/:term/work/:work/results.csv", downloadResults)
    .get("/:term/work/:work/again", showReuse)
    .get("/:term/work/:work/edit", showEdit)
    .post("/:term/work/:work/edit", submitEdit)
    .post("/:term/work/:work/move", moveWork)
    .post("/:term/work/:work/copy", copyWork)
    .get("/:term/work/:work/key", (c) => showKey(c))
    .post("/:term/work/:work/key", correctKey)
    .get("/:term/work/:work/print", printWork)
    .get("/:term/work/:work/marks", showPaperMarks)
    .post("/:term/work/:work/marks", submitPaperMarks)
    .post("/:term/work/:work/pupils/:child/excuse", excuse)
    .post("/:term/work/:work/remove", submitWorkRemoval)
    .get("/:term/work/:work/pupils/:child", showPupilsPaper)
    .post("/:term/work/:work/pupils/:child", letTryAgain)
    .post("/:term/follow-up", setFollowUp)
    .get("/:term/marks", showBook)
    .get("/:term/marks.csv", downloadBook)
    .get("/:term/skills", showSkills)
    .get("/:term/skills.csv", downloadSkills)
    .get("/:term/room", showRoomSetup)
    .post("/:term/room", openRoom);
}
