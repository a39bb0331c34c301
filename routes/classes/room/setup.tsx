// The teacher opens a game, with a class or with none, and starts its rounds.
import * as v from "valibot";
import { sumOf } from "../../../engines/maths/marks/mod.ts";
import { dealTeams, goalFor } from "../../../engines/maths/room.ts";
import { PICKING } from "../../_questions/picker/picker.tsx";
import { isBrowsing, SkillList, tickedSkills } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, SelectField } from "../../_shell/forms/fields.tsx";
import { makeOnce, REPEAT_MS } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, numberFrom } from "../../_shell/forms/schema.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { currentPlayerId, ensurePlayer, publicName } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { claimCode, CODE_LENGTH } from "../codes.ts";
import { taughtClass } from "../teach/access.ts";
import { teacherPage } from "../teach/frame.tsx";
import { playerIdOf, terms } from "../term/tables.ts";
import { markRecords } from "../work/tables.ts";
import { namedRoom, phaseOf } from "./state.ts";
import { COUNTDOWN_MS, type Room, ROOM_MINUTES, ROOM_MODES, roomCodes, roomPath, rooms, visits } from "./tables.ts";
import { listScores, type Scores, tallyOf } from "./tally.ts";

const DEFAULTS = { skill: "add-20", minutes: "2", mode: "tug" };
const RoomForm = v.object({
  minutes: v.fallback(v.optional(numberFrom(ROOM_MINUTES)), undefined),
  mode: v.fallback(v.picklist(ROOM_MODES), "tug"),
});

/** The share of right answers that is assumed of someone with no marks. */
const USUAL_ACCURACY = 0.75;

export async function showRoomSetup(c: AppContext): Promise<Response> {
  if (c.req.param("term")) await taughtClass(c);
  return setupPage(c, { fields: new URLSearchParams(DEFAULTS), errors: {} });
}

function setupPage(c: AppContext, form: FormState): Response {
  const { words } = localeOf(c);
  const { room } = words;
  return teacherPage(
    c,
    { title: room.title, description: room.intro, ...PICKING, status: hasErrors(form.errors) ? 422 : 200 },
    <PostForm class="quiz-page panel" action={c.req.path}>
      <h1>{room.title}</h1>
      <p>{room.intro}</p>
      <fieldset class="options">
        <legend>{room.mode}</legend>
        {ROOM_MODES.map((mode) => (
          <label key={mode} class="choice option">
            <input type="radio" name="mode" value={mode} checked={mode === form.fields.get("mode")} />
            <span>
              <b>{room.modes[mode]}</b> <small>{room.modeNotes[mode]}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <SelectField
        form={form}
        name="minutes"
        label={room.length}
        choices={ROOM_MINUTES.map((minutes) => [`${minutes}`, words.classes.join.minutes(minutes)])}
      />
      <fieldset>
        <legend>{words.term.report.skills}</legend>
        {form.errors.skill && <Alert>{form.errors.skill}</Alert>}
        <SkillList fields={form.fields} skillsOnly locale={localeOf(c)} />
      </fieldset>
      <button type="submit" class="primary large">{room.open}</button>
    </PostForm>,
  );
}

export async function openRoom(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const termCode = c.req.param("term") && (await taughtClass(c)).code;
  if (isBrowsing(fields)) return setupPage(c, { fields, errors: {} });
  const skills = tickedSkills(fields);
  const { minutes, mode } = expectFields(c, RoomForm, fields);
  const { words, cash } = localeOf(c);
  if (!minutes) return setupPage(c, { fields, errors: { minutes: words.quiz.errors.choice } });
  if (skills.length === 0) return setupPage(c, { fields, errors: { skill: words.room.noSkill } });
  const [hostId, createdAt] = [await ensurePlayer(c), c.env.now()];
  const { code } = await makeOnce(c, (code) =>
    c.env.store.transact(async (transaction) => {
      const room = { code, hostId, termCode, skills, cash, minutes, mode, createdAt, round: 0, teams: {}, goal: 0 };
      const held = await claimCode(transaction, rooms, code, (): Room => {
        transaction.set(rooms, [code], room);
        transaction.set(visits, [hostId, code], "host");
        if (termCode) transaction.set(roomCodes, [termCode], code);
        return room;
      });
      return held?.hostId === hostId && createdAt - held.createdAt < REPEAT_MS ? held : undefined;
    }), CODE_LENGTH);
  return c.redirect(roomPath(code, "/projector"), 303);
}

export async function hostedRoom(c: AppContext): Promise<Room> {
  const room = await namedRoom(c);
  if (room.hostId !== currentPlayerId(c)) throw new Refusal(403, localeOf(c).words.room.notHost);
  return room;
}

/** Starts the first round or the next. While one is under way it does nothing, so a double tap starts one. */
export async function startRound(c: AppContext): Promise<Response> {
  await readFields(c);
  const shown = await hostedRoom(c), { code } = shown;
  const scores = await listScores(c.env.store, shown);
  const strengths = await strengthsOf(c, shown, scores);
  await c.env.store.transact(async (transaction) => {
    const { value: room } = await transaction.read(rooms, [code]);
    if (!room || !["lobby", "over"].includes(phaseOf(room, c.env.now()))) return;
    const next = { round: room.round + 1, startsAt: c.env.now() + COUNTDOWN_MS, teams: dealTeams(strengths) };
    transaction.set(rooms, [code], {
      ...room,
      ...next,
      goal: goalFor(scores.size, room.minutes, tallyOf(scores).right),
    });
    if (room.termCode) transaction.set(roomCodes, [room.termCode], code);
  });
  return c.redirect(roomPath(code, "/projector"), 303);
}

/** How each player did in the last round or, before the first, in the class's set work. */
async function strengthsOf(c: AppContext, room: Room, scores: Scores): Promise<Map<string, number>> {
  const { store } = c.env;
  const [term, records] = await Promise.all([
    room.termCode ? store.get(terms, [room.termCode]) : undefined,
    room.termCode ? store.list(markRecords, [room.termCode]) : [],
  ]);
  const accuracies = new Map(records.map(({ key, value }) => {
    const { right, total } = sumOf(value.flatMap(({ mark }) => mark ?? []));
    const pupil = term?.pupils.find(({ id }) => id === key[1]);
    return [pupil && playerIdOf(term!, pupil), total ? right / total : undefined];
  }));
  return new Map(
    [...scores].map(([id, { right }]) => [publicName(id), right + (accuracies.get(id) ?? USUAL_ACCURACY)]),
  );
}
