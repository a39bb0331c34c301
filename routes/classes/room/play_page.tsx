// A child's screen. It is pushed to only when the phase changes: the standing comes with the reply to their own answer.
import type { VNode } from "preact";
import { samplesOf } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { keyboardFor } from "../../_questions/answers/field.tsx";
import { Drill } from "../../_questions/drill/drill.tsx";
import { type Taken, takenBefore } from "../../_questions/drill/take_answer.ts";
import { PLAYING } from "../../_questions/frame.tsx";
import { Clock } from "../../_questions/paper/clock.tsx";
import { Animal } from "../../_shell/animal/pictures.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { Live, watch } from "../../_shell/live.tsx";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { lessonPage } from "../lesson.tsx";
import { classPath } from "../pupil/session.ts";
import { isWon, outcomeText, Standing, TEAM_SIGNS } from "./standing.tsx";
import { drillOf, nextChange, type Phase, phaseOf } from "./state.ts";
import { type Room, roomPath, rooms, type RoomSeat } from "./tables.ts";
import { type Scores, sharedScores, type Tally, tallyOf } from "./tally.ts";

const POLL_MS = 2000;
const REFRESH_SECONDS = 3;

export interface Sat {
  room: Room;
  playerId: string;
  seat: RoomSeat;
  /** What came of the answer that was just sent. */
  taken?: Taken;
  /** The room's scores, if they have been asked for already. */
  scores?: Promise<Scores>;
}

export async function playPage(c: AppContext, sat: Sat): Promise<Response> {
  const { room, playerId, seat } = sat;
  const now = c.env.now();
  const [phase, changesAt] = [phaseOf(room, now), nextChange(room, now)];
  const live = watch(c, {
    path: roomPath(room.code),
    // Answers do not change the revision, so no pushed page replaces what a child is typing.
    revision: `${room.round}-${phase}`,
    changedAt: room.startsAt ?? room.createdAt,
    keys: [[rooms, [room.code]]],
    changesAt,
    pollMs: POLL_MS,
    refreshSeconds: changesAt ? Math.ceil((changesAt - now) / 1000) : REFRESH_SECONDS,
  });
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { words } = locale;
  const isRunning = phase === "running";
  const scores = isRunning || phase === "over" ? sat.scores ?? sharedScores(c.env.store, room, !isRunning) : undefined;
  // The shared scores may lack this child's newest answer.
  const tally = tallyOf(new Map(await scores).set(playerId, seat));
  const hasTeam = room.mode === "tug" && phase !== "lobby";
  return lessonPage(
    c,
    { title: words.room.modes[room.mode], ...PLAYING, refresh: live.refresh },
    <div id="room" class="drill-page stack">
      <div class={hasTeam ? `room-bar team-${seat.team}` : "room-bar"}>
        <h1>
          <Animal player={seat} />
          {hasTeam ? `${TEAM_SIGNS[seat.team]} ${words.room.teams[seat.team]}` : words.room.modes[room.mode]}
        </h1>
        {isRunning && (
          <>
            <Clock elapsedMs={now - room.startsAt!} limitSeconds={room.minutes * 60} locale={locale} />
            <Standing room={room} tally={tally} words={words.room} />
          </>
        )}
        {room.round > 0 && <b>{words.quiz.sprint.rightSoFar(seat.right)}</b>}
      </div>
      {isRunning
        ? (
          <>
            <p id="time-up" class="notice" hidden>{words.quiz.sprint.timeUp}</p>
            <Asking sat={sat} locale={locale} />
          </>
        )
        : <News c={c} sat={sat} phase={phase} tally={tally} />}
      <div hidden={isRunning}>
        <Live watch={live} locale={locale} />
      </div>
    </div>,
  );
}

interface NewsProps {
  c: AppContext;
  sat: Sat;
  phase: Exclude<Phase, "running">;
  tally: Tally;
}

function News({ c, sat: { room, seat }, phase, tally }: NewsProps): VNode {
  const { words } = localeOf(c);
  const session = visitorOf(c).pupil;
  const message = phase === "over"
    ? outcomeText(room, tally, words.room)
    : { lobby: words.room.waiting, ready: words.room.ready, counting: words.quiz.sprint.timeUp }[phase];
  const cheers = phase === "over" && isWon(room, tally) && (room.mode !== "tug" || tally.winner !== 1 - seat.team);
  return (
    <section class={cheers ? "panel centred room-news won" : "panel centred room-news"}>
      <Animal player={seat} pose={cheers ? "cheer" : "stand"} size={112} />
      <h2 data-announce>{message}</h2>
      {phase === "ready"
        ? <p class="countdown" aria-hidden="true">{[3, 2, 1].map((count) => <span key={count}>{count}</span>)}</p>
        : session && <a class="button" href={classPath(session)}>{words.term.desk.back}</a>}
    </section>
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
