import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { Animal } from "../../_shell/animal/pictures.tsx";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { QrCode } from "../../_shell/frame/widgets.tsx";
import { Live, watch } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { ClassCode, Directions } from "../code.tsx";
import { lessonPage } from "../lesson.tsx";
import { MostMissed } from "../most_missed.tsx";
import { TEACH_PATH, teachPath } from "../teach/access.ts";
import { outcomeText, Scene } from "./pictures.tsx";
import { GRACE_MS } from "./play.tsx";
import { hostedRoom } from "./setup.tsx";
import { endOf, listSeats, phaseOf, tallyOf } from "./state.ts";
import { type Room, roomPath, roomPulses, rooms, type RoomSeat } from "./tables.ts";

/** Answers write no shared key, so during a round the projector reads the seats this often. */
const SEATS_POLL_MS = 400;
const POLL_MS = 1000;
const REFRESH_SECONDS = 3;

export async function showRoomProjector(c: AppContext): Promise<Response> {
  const room = await hostedRoom(c);
  const seated = [...(await listSeats(c.env.store, room)).values()];
  const { code, startsAt } = room;
  const now = c.env.now();
  const [phase, tally] = [phaseOf(room, now), tallyOf(seated)];
  const leftMs = Math.max(0, Math.ceil(((phase === "ready" ? startsAt! : endOf(room)) - now) / 1000) * 1000);
  const isBusy = startsAt !== undefined && now < endOf(room) + 2 * GRACE_MS;
  const live = watch(c, {
    path: roomPath(code, "/projector"),
    revision: hashToken(JSON.stringify([room.round, phase, leftMs, tally])),
    changedAt: startsAt ?? room.createdAt,
    keys: [[rooms, [code]], [roomPulses, [code]]],
    changesAt: isBusy ? now + SEATS_POLL_MS : undefined,
    pollMs: POLL_MS,
    refreshSeconds: phase === "over" ? undefined : REFRESH_SECONDS,
  });
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { words } = locale;
  const title = words.room.modes[room.mode];
  return lessonPage(
    c,
    { title, htmx: true, styles: ["quiz/play"], refresh: live.refresh },
    <>
      {phase === "lobby" ? <Lobby c={c} room={room} seated={seated} /> : (
        <div class="arena stack">
          <div class="row spread">
            <h1 data-announce>
              {phase === "over" ? outcomeText(room, tally, words) : phase === "ready" ? words.room.ready : title}
            </h1>
            {phase !== "over" && (
              <b class="room-clock" role="timer">{phase === "ready" ? leftMs / 1000 : formatDuration(leftMs)}</b>
            )}
          </div>
          <Scene room={room} tally={tally} words={words} />
          {phase === "over" ? <Afterwards room={room} seated={seated} locale={locale} /> : (
            <p class="late-comers">
              {words.room.code} <ClassCode code={code} />
            </p>
          )}
        </div>
      )}
      <Live watch={live} locale={locale} swap="innerMorph" />
    </>,
  );
}

function Lobby({ c, room, seated }: { c: AppContext; room: Room; seated: RoomSeat[] }): VNode {
  const { words } = localeOf(c);
  return (
    <div class="projector">
      <PostForm class="stack" action={roomPath(room.code, "/start")}>
        <h1>{words.room.modes[room.mode]}</h1>
        <Directions c={c} code={room.code} />
        <p role="status">{words.room.joined(seated.length)}</p>
        <p>{seated.map((seat, place) => <Animal key={place} player={seat} pose="stand" size={72} />)}</p>
        <button id="start" type="submit" class="primary large">{words.quiz.setup.start}</button>
      </PostForm>
      <QrCode text={shareUrl(c, roomPath(room.code))} label={words.classes.share.qr} />
    </div>
  );
}

function Afterwards({ room, seated, locale }: { room: Room; seated: RoomSeat[]; locale: Locale }): VNode {
  const { room: words } = locale.words;
  const answers = seated.flatMap(({ missed }, place) =>
    missed.map((given) => ({ ...given, who: `${place}`, verdict: "wrong" as const }))
  );
  return (
    <>
      <PostForm class="row" action={roomPath(room.code, "/start")}>
        <button id="start" type="submit" class="primary large">{words.again}</button>
        <a id="finish" class="button large" href={room.termCode ? teachPath({ code: room.termCode }) : TEACH_PATH}>
          {words.finish}
        </a>
      </PostForm>
      <MostMissed answers={answers} onlyMisses locale={locale} />
    </>
  );
}
