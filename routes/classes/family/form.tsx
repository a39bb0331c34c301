// "My family": first names and ages, and which of the device's players each child already is.
import * as v from "valibot";
import { AGES } from "../../_questions/picker/listing.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, SelectField, TextField, TickField } from "../../_shell/forms/fields.tsx";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { type FieldErrors, hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { emptyOr, fieldValues, numberFrom, Text } from "../../_shell/forms/schema.ts";
import { idOf, type Player, playersOf, publicName } from "../../_shell/player.ts";
import { changeDevice, deviceOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { beginMove, finishMove } from "../../_shell/visitor/moves.ts";
import { nicknameText } from "../../_shell/visitor/nickname.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { profiles } from "../../_shell/visitor/profiles.ts";
import { todayOf } from "../../_shell/visitor/time_zone.ts";
import type { Transaction } from "../../_store/store.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { taughtClass, TEACH_PATH, teachPath } from "../teach/access.ts";
import { createClass } from "../teach/create.ts";
import { teacherPage } from "../teach/frame.tsx";
import { changeClass } from "../term/lifetime.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { MAX_PUPILS, playerIdOf, type Pupil, PUPIL_ID_LENGTH, type TermClass } from "../term/tables.ts";
import { classDay } from "../work/progress.ts";
import { WORK_ID_LENGTH, works } from "../work/tables.ts";
import { speakTo } from "./words.ts";

export const FAMILY_PATH = `${TEACH_PATH}/family`;
const FORM_ID = "family-form";
const PLACES = [0, 1, 2, 3];

interface Child {
  pupil: Pupil;
  player?: Player;
}

/** The device's players who belong to no class. */
async function freePlayers(c: AppContext): Promise<Player[]> {
  const players = deviceOf(c).pupil ? deviceOf(c).others : playersOf(c);
  const found = await c.env.store.readMany(profiles, players.map((player) => [idOf(player)]));
  return players.filter((_, index) => found[index]!.value && !found[index]!.value.inClass);
}

/** For a new family or, at a family's own address, for more children. */
export async function showFamilyForm(
  c: AppContext,
  form: FormState = { fields: new URLSearchParams(), errors: {} },
): Promise<Response> {
  const term = c.req.param("term") ? await taughtClass(c) : undefined;
  const [players, { words }] = [await freePlayers(c), localeOf(c)], { family, years } = words;
  const ages = AGES.map((age): [string, string] => [`${age}`, years.age(age)]);
  const playing = players.map((
    player,
  ): [string, string] => [publicName(idOf(player)), nicknameText(player.nickname, words)]);
  const title = term ? words.term.pupils.add : family.title;
  return teacherPage(
    c,
    {
      title,
      status: hasErrors(form.errors) ? 422 : 200,
      scripts: ["routes/_shell/browser/time_zone"],
      unsaved: { form: FORM_ID, path: c.req.path },
    },
    <PostForm id={FORM_ID} class="narrow panel" anyone action={c.req.path}>
      <h1>{title}</h1>
      <p>{family.intro}</p>
      {PLACES.map((place) => (
        <fieldset key={place} class="field-grid family-child">
          <legend class="unseen">{family.child(place + 1)}</legend>
          <TextField form={form} name={`name-${place}`} label={family.firstName} maxlength={MAX_NAME_CHARACTERS} />
          <SelectField form={form} name={`age-${place}`} label={family.age} choices={[["", "–"], ...ages]} />
          {players.length > 0 && (
            <SelectField
              form={form}
              name={`player-${place}`}
              label={family.playsAs}
              choices={[["", family.newPlayer], ...playing]}
            />
          )}
        </fieldset>
      ))}
      {!term && <TickField form={form} name="afterPractice" label={family.gamesAfter} />}
      <button type="submit" class="primary large">{term ? title : family.create}</button>
    </PostForm>,
  );
}

async function readChildren(
  c: AppContext,
  fields: URLSearchParams,
): Promise<{ children: Child[]; errors: FieldErrors }> {
  const [players, { words }] = [await freePlayers(c), localeOf(c)];
  const children: Child[] = [], errors: FieldErrors = {};
  const Row = v.object({ name: Name, age: v.fallback(emptyOr(numberFrom(AGES)), undefined), player: Text });
  for (const place of PLACES) {
    const row = [...fields].flatMap(([name, value]) =>
      name.endsWith(`-${place}`) ? [[name.split("-")[0]!, value]] : []
    );
    const { name, age, player: chosen } = fieldValues(Row, new URLSearchParams(row));
    if (!name && !age && !chosen) continue;
    const player = players.find((player) => publicName(idOf(player)) === chosen);
    const faults = {
      name: nameError(name, words),
      age: age ? undefined : words.family.noAge,
      player: player && children.some((child) => child.player === player) ? words.family.playerTwice : undefined,
    };
    for (const [field, fault] of Object.entries(faults)) if (fault) errors[`${field}-${place}`] = fault;
    const id = postToken(c, `child ${place}`, PUPIL_ID_LENGTH);
    children.push({
      pupil: { id, name, age, ageOn: todayOf(c), pin: drawPin(c, id, PUPIL_PIN_DIGITS), group: "" },
      player,
    });
  }
  return { children, errors: children.length > 0 ? errors : { "name-0": words.term.errors.noName } };
}

export async function submitFamily(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  if (fields.has("language")) return showFamilyForm(c, { fields, errors: {} });
  const before = c.req.param("term") ? await taughtClass(c) : undefined;
  const { children, errors } = await readChildren(c, fields);
  if (hasErrors(errors)) return showFamilyForm(c, { fields, errors });
  const added = children.map(({ pupil }) => pupil), games = fields.has("afterPractice") ? "afterWork" : "all";
  const term = before
    ? await changeClass(c.env.store, before.code, ({ pupils }) => ({
      pupils: [...pupils, ...added.filter(({ id }) => !pupils.some((pupil) => pupil.id === id))].slice(0, MAX_PUPILS),
    })) ?? before
    : await createClass(
      c,
      { name: localeOf(c).words.family.title, pupils: added, games, isFamily: true },
      (transaction, term) => setDailyPractice(c, transaction, term),
    );
  await takeIn(c, term, children);
  speakTo(c, term);
  return redirectWithNotice(c, teachPath(term), before ? "saved" : "created");
}

/** So that a parent has nothing to set. */
function setDailyPractice(c: AppContext, transaction: Transaction, term: TermClass): void {
  const id = postToken(c, "practice", WORK_ID_LENGTH);
  const work = { id, title: "", createdAt: c.env.now(), opens: classDay(c, term), eachOwn: false };
  transaction.set(works, [term.code, id], { ...work, kind: "practice" }, term.keptUntil);
}

/** Each chosen player's nickname, practice and saves become their child's, and the player leaves the device's list. */
async function takeIn(c: AppContext, term: TermClass, children: Child[]): Promise<void> {
  for (const { pupil, player: taken } of children) {
    const id = playerIdOf(term, pupil);
    if (!taken || await beginMove(c.env.store, idOf(taken), id) === undefined) continue;
    await finishMove(c.env, id);
    const { player, others } = deviceOf(c);
    changeDevice(c, {
      player: player === taken ? undefined : player,
      others: others.filter((other) => other !== taken),
    });
  }
}
