// A child's side of the game: joining, waiting, and answering at their own pace.
import { FIRST_LEVEL, paceAfter } from "../../../engines/maths/room.ts";
import { sentAnswer, takeAnswer } from "../../_questions/drill/take_answer.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { currentPlayerId, ensurePlayer, playersOf } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { portraitOf } from "../../_shell/visitor/profiles.ts";
import { isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "../codes.ts";
import { lessonPage } from "../lesson.tsx";
import { playPage, type Sat } from "./play_page.tsx";
import { drillOf, endOf, inRound, namedRoom } from "./state.ts";
import { CLOSING_MS, GRACE_MS, MAX_SEATS, roomPath, roomPulses, rooms, seats, visits } from "./tables.ts";
import { listScores, sharedScores, tallyOf } from "./tally.ts";

const MAX_MISSED = 40;

/** Skips the limit on wrong codes, so that a classmate who is guessing cannot lock out a child who has joined. */
async function readSeat(c: AppContext): Promise<Sat | undefined> {
  const [code, playerId] = [c.req.param("room"), currentPlayerId(c)];
  if (!playerId || !isToken(code, CODE_LENGTH)) return undefined;
  const [room, seat] = await Promise.all([c.env.store.get(rooms, [code]), c.env.store.get(seats, [code, playerId])]);
  return room && seat && { room, playerId, seat: inRound(seat, playerId, room) };
}

export async function showRoom(c: AppContext): Promise<Response> {
  const sat = await readSeat(c);
  if (sat) return playPage(c, sat);
  const { code, mode } = await namedRoom(c);
  const { room: words, match } = localeOf(c).words;
  return lessonPage(
    c,
    { title: words.modes[mode] },
    <PostForm class="panel doorway centred" action={roomPath(code, "/join")}>
      <h1>{words.modes[mode]}</h1>
      <p>{words.modeNotes[mode]}</p>
      <button type="submit" class="primary large">{match.join}</button>
    </PostForm>,
  );
}

export async function joinRoom(c: AppContext): Promise<Response> {
  await readFields(c);
  const room = await namedRoom(c);
  const { code, round } = room;
  const playerId = await ensurePlayer(c);
  const seated = await listScores(c.env.store, room);
  if (seated.size >= MAX_SEATS && !seated.has(playerId)) throw new Refusal(403, localeOf(c).words.room.full(MAX_SEATS));
  const [first, second] = tallyOf(seated).teams.map(({ members }) => members.length);
  await c.env.store.transact(async (transaction) => {
    if ((await transaction.read(seats, [code, playerId])).value) return;
    const team = second! < first! ? 1 : 0;
    transaction.set(seats, [code, playerId], {
      ...portraitOf(playersOf(c)[0]!),
      team,
      level: FIRST_LEVEL,
      streak: 0,
      round,
      turn: 0,
      right: 0,
      missed: [],
    });
    if (playerId !== room.hostId) transaction.set(visits, [playerId, code], "seat");
    transaction.set(roomPulses, [code], 0);
  });
  return c.redirect(roomPath(code), 303);
}

export async function answer(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const [code, playerId, now] = [c.req.param("room"), currentPlayerId(c), c.env.now()];
  const { notation, words } = localeOf(c);
  const sat = playerId && isToken(code, CODE_LENGTH) &&
    await c.env.store.transact(async (transaction): Promise<Sat | undefined> => {
      const [{ value: room }, { key, value }] = await Promise.all([
        transaction.read(rooms, [code]),
        transaction.read(seats, [code, playerId]),
      ]);
      if (!room || !value) return undefined;
      const seat = inRound(value, playerId, room);
      if (!(now >= room.startsAt! && now <= endOf(room) + GRACE_MS)) return { room, playerId, seat };
      const taken = takeAnswer(sentAnswer(fields), drillOf(room, playerId, seat), notation);
      if (taken.outcome !== "counted") return { room, playerId, seat, taken };
      const isRight = taken.mark.verdict === "right";
      const last = { question: taken.question, typed: taken.typed, decimalComma: notation.decimalComma };
      const missed = isRight ? seat.missed : [...seat.missed, last].slice(-MAX_MISSED);
      const after = {
        ...seat,
        ...paceAfter(seat, isRight),
        turn: seat.turn + 1,
        right: seat.right + Number(isRight),
        doubled: (seat.doubled ?? 0) + Number(isRight && now >= endOf(room) - CLOSING_MS),
        last,
        missed,
      };
      transaction.set(seats, key, after);
      // The scores are read while the answer is written, so they cost no round trip.
      return { room, playerId, seat: after, taken, scores: sharedScores(c.env.store, room) };
    });
  if (!sat) throw new Refusal(403, words.room.notSeated);
  return wantsFragment(c) || sat.taken && sat.taken.outcome !== "counted"
    ? playPage(c, sat)
    : c.redirect(roomPath(sat.room.code), 303);
}
