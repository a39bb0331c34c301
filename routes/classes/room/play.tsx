// A child's side of the game: joining, waiting, and answering at their own pace.
import type { VNode } from "preact";
import { samplesOf } from "../../../engines/maths/mod.ts";
import { FIRST_LEVEL, paceAfter } from "../../../engines/maths/room.ts";
import type { Locale } from "../../_locales/locale.ts";
import { keyboardFor } from "../../_questions/answers/field.tsx";
import { Drill } from "../../_questions/drill/drill.tsx";
import { sentAnswer, takeAnswer, type Taken, takenBefore } from "../../_questions/drill/take_answer.ts";
import { PLAYING } from "../../_questions/frame.tsx";
import { Animal } from "../../_shell/animal/pictures.tsx";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { Live, watch } from "../../_shell/live.tsx";
import { currentPlayerId, ensurePlayer, playersOf } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "../codes.ts";
import { lessonPage } from "../lesson.tsx";
import { classPath } from "../pupil/session.ts";
import { outcomeText, TEAM_SIGNS } from "./pictures.tsx";
import { drillOf, endOf, inRound, listSeats, namedRoom, nextChange, phaseOf, tallyOf } from "./state.ts";
import { MAX_SEATS, type Room, roomPath, roomPulses, rooms, type RoomSeat, seats, visits } from "./tables.ts";

/** An answer that was sent just in time still has to cross the network. */
export const GRACE_MS = 1000;
const MAX_MISSED = 40;
const POLL_MS = 2000;
const REFRESH_SECONDS = 3;

interface Sat {
  room: Room;
  playerId: string;
  seat: RoomSeat;
  /** What came of the answer that was just sent. */
  taken?: Taken;
}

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
  const seated = await listSeats(c.env.store, room);
  if (seated.size >= MAX_SEATS && !seated.has(playerId)) throw new Refusal(403, localeOf(c).words.room.full(MAX_SEATS));
  const [first, second] = tallyOf(seated.values()).teams.map(({ nicknames }) => nicknames.length);
  await c.env.store.transact(async (transaction) => {
    if ((await transaction.read(seats, [code, playerId])).value) return;
    const { nickname } = playersOf(c)[0]!;
    const team = second! < first! ? 1 : 0;
    transaction.set(seats, [code, playerId], {
      nickname,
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
        last,
        missed,
      };
      transaction.set(seats, key, after);
      return { room, playerId, seat: after };
    });
  if (!sat) throw new Refusal(403, words.room.notSeated);
  return wantsFragment(c) || sat.taken ? playPage(c, sat) : c.redirect(roomPath(sat.room.code), 303);
}

async function playPage(c: AppContext, sat: Sat): Promise<Response> {
  const { room, seat } = sat;
  const now = c.env.now();
  const phase = phaseOf(room, now);
  // The result waits for the last answers, so that every child is told the same one.
  const isCounting = phase === "over" && now < endOf(room) + 2 * GRACE_MS;
  const changesAt = isCounting ? endOf(room) + 2 * GRACE_MS : nextChange(room, now);
  const live = watch(c, {
    path: roomPath(room.code),
    // A child's own answers do not change the revision, so no pushed page replaces what they are typing.
    revision: `${room.round}-${phase}-${isCounting}`,
    changedAt: room.startsAt ?? room.createdAt,
    keys: [[rooms, [room.code]]],
    changesAt,
    pollMs: POLL_MS,
    refreshSeconds: changesAt ? Math.ceil((changesAt - now) / 1000) : REFRESH_SECONDS,
  });
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { words } = locale;
  const session = visitorOf(c).pupil;
  const message = phase === "over"
    ? isCounting
      ? words.quiz.sprint.timeUp
      : outcomeText(room, tallyOf((await listSeats(c.env.store, room)).values()), words)
    : phase === "ready"
    ? words.room.ready
    : words.room.waiting;
  const hasTeam = room.mode === "tug" && phase !== "lobby";
  return lessonPage(
    c,
    { title: words.room.modes[room.mode], ...PLAYING, refresh: live.refresh },
    <div id="room" class="drill-page stack">
      <div class={hasTeam ? `row spread room-bar team-${seat.team}` : "row spread room-bar"}>
        <h1>
          <Animal player={seat} />{" "}
          {hasTeam ? `${TEAM_SIGNS[seat.team]} ${words.room.teams[seat.team]}` : words.room.modes[room.mode]}
        </h1>
        {room.round > 0 && <b>{words.quiz.sprint.rightSoFar(seat.right)}</b>}
      </div>
      {phase === "running" ? <Asking sat={sat} locale={locale} /> : (
        <section class="panel centred">
          <h2 data-announce>{message}</h2>
          {phase !== "ready" && session && <a class="button" href={classPath(session)}>{words.term.desk.back}</a>}
        </section>
      )}
      {phase === "running"
        ? (
          <div hidden>
            <Live watch={live} locale={locale} />
          </div>
        )
        : <Live watch={live} locale={locale} />}
    </div>,
  );
}

function Asking({ sat: { room, playerId, seat, taken }, locale }: { sat: Sat; locale: Locale }): VNode {
  const { inHand } = drillOf(room, playerId, seat);
  const { last } = seat;
  return (
    <Drill
      action={roomPath(room.code)}
      inHand={inHand}
      keyboard={keyboardFor([inHand.question, ...room.skills.flatMap(samplesOf)])}
      taken={taken ?? (last && takenBefore(last.question, last.typed, last))}
      locale={locale}
    />
  );
}
