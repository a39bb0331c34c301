import type { ComponentChildren, VNode } from "preact";
import { progressOf } from "../../../engines/maths/room.ts";
import type { Locale } from "../../_locales/locale.ts";
import { formatDuration } from "../../_questions/paper/duration.ts";
import { Animal, type Portrait } from "../../_shell/animal/pictures.tsx";
import { type AppContext, shareUrl, wantsFragment } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { QrCode } from "../../_shell/frame/widgets.tsx";
import { Live, watch } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { ClassCode, Directions } from "../code.tsx";
import { lessonPage } from "../lesson.tsx";
import { MostMissed } from "../most_missed.tsx";
import { TEACH_PATH, teachPath } from "../teach/access.ts";
import { Scene } from "./scenes/scene.tsx";
import { hostedRoom } from "./setup.tsx";
import { isWon, outcomeText } from "./standing.tsx";
import { inRound, nextChange, type Phase, phaseOf } from "./state.ts";
import { CLOSING_MS, type Room, roomPath, roomPulses, rooms, seats } from "./tables.ts";
import { listScores, type Tally, tallyOf } from "./tally.ts";

/** Answers write no shared key, so during a round the projector reads the seats this often. */
const SEATS_POLL_MS = 400;
const POLL_MS = 1000;
const REFRESH_SECONDS = 3;

const PROJECTING = { htmx: true, styles: ["quiz/play", "arena"], scripts: ["routes/classes/room/sound"] };

export async function showRoomProjector(c: AppContext): Promise<Response> {
  const room = await hostedRoom(c);
  const scores = await listScores(c.env.store, room);
  const { code, startsAt } = room;
  const now = c.env.now();
  const [phase, tally, changesAt] = [phaseOf(room, now), tallyOf(scores), nextChange(room, now)];
  const leftMs = (changesAt ?? now) - now;
  const seconds = Math.ceil(leftMs / 1000);
  const cast = tally.teams.map(({ members }) => members.map(({ nickname }) => nickname));
  const staging = hashToken(JSON.stringify([room.round, phase, cast])).slice(0, 12);
  const live = watch(c, {
    path: roomPath(code, "/projector"),
    revision: [staging, seconds, tally.right, tally.rope.toFixed(3)].join("_"),
    changedAt: startsAt ?? room.createdAt,
    keys: [[rooms, [code]], [roomPulses, [code]]],
    // It also looks as each second turns, so that a countdown keeps its beat.
    changesAt: changesAt && now + Math.min(SEATS_POLL_MS, leftMs % 1000 || 1000),
    pollMs: POLL_MS,
    refreshSeconds: phase === "over" ? undefined : REFRESH_SECONDS,
  });
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const isStaged = wantsFragment(c) && !!c.req.query("seen")?.startsWith(staging);
  return lessonPage(
    c,
    { title: locale.words.room.modes[room.mode], ...PROJECTING, refresh: live.refresh },
    <>
      {phase === "lobby"
        ? <Lobby c={c} room={room} players={[...scores.values()]} />
        : <Arena {...{ room, phase, seconds, tally, isStaged, locale }} />}
      {phase === "over" && await mostMissed(c, room)}
      <Live watch={live} locale={locale} swap="innerMorph" />
    </>,
  );
}

/** It keeps the page, which may then play sound. */
function StartForm({ room, children }: { room: Room; children: ComponentChildren }): VNode {
  return (
    <PostForm action={roomPath(room.code, "/start")} hx-boost="true" hx-push-url="false">
      <button id="start" type="submit" class="primary large">{children}</button>
    </PostForm>
  );
}

function Lobby({ c, room, players }: { c: AppContext; room: Room; players: Portrait[] }): VNode {
  const { words } = localeOf(c);
  return (
    <div class="projector">
      <div class="stack">
        <h1>{words.room.modes[room.mode]}</h1>
        <Directions c={c} code={room.code} label={words.room.code} />
        <div class="row spread">
          <p role="status">{words.room.joined(players.length)}</p>
          <StartForm room={room}>{words.quiz.setup.start}</StartForm>
        </div>
        <p class="joined-animals">
          {players.map((player, place) => <Animal key={place} player={player} pose="stand" size={60} />)}
        </p>
      </div>
      <QrCode text={shareUrl(c, roomPath(room.code))} label={words.classes.share.qr} />
    </div>
  );
}

interface ArenaProps {
  isStaged: boolean;
  room: Room;
  phase: Exclude<Phase, "lobby">;
  /** Until the phase ends. */
  seconds: number;
  tally: Tally;
  locale: Locale;
}

/** Its data is for `sound.client.ts` and the styles. */
function Arena({ room, phase, seconds, tally, isStaged, locale }: ArenaProps): VNode {
  const { room: words, quiz } = locale.words;
  const isOver = phase === "over", isTug = room.mode === "tug";
  const isClosing = phase === "running" && seconds * 1000 <= CLOSING_MS;
  const stage = isOver ? (isWon(room, tally) ? "won" : "missed") : isClosing ? "closing" : phase;
  const heading = {
    ready: words.ready,
    running: !isClosing ? words.modes[room.mode] : isTug ? words.doublePull : words.lastSeconds,
    counting: quiz.sprint.timeUp,
    over: outcomeText(room, tally, words),
  }[phase];
  const isOpening = phase === "running" && seconds === room.minutes * 60;
  const call = phase === "ready" || isClosing ? `${seconds}` : isOpening ? words.go : undefined;
  return (
    <div
      id="arena"
      class="arena"
      data-mode={room.mode}
      data-stage={stage}
      data-seconds={seconds}
      data-right={tally.right}
      data-reached={isTug ? 0 : progressOf(tally.right, room.goal).reached}
    >
      <div class="arena-head">
        <h1 data-announce>{heading}</h1>
        {isOver
          ? (
            <>
              <StartForm room={room}>{words.again}</StartForm>
              <a
                id="finish"
                class="button large"
                href={room.termCode ? teachPath({ code: room.termCode }) : TEACH_PATH}
              >
                {words.finish}
              </a>
            </>
          )
          : (
            <p>
              {words.code} <ClassCode code={room.code} />
            </p>
          )}
        <button id="sound" type="button" class="needs-script" aria-pressed="true">{words.sound}</button>
        {phase === "running" && <b class="room-clock" role="timer">{formatDuration(seconds * 1000)}</b>}
      </div>
      <Scene
        isStaged={isStaged}
        room={room}
        tally={tally}
        isOver={isOver}
        call={call}
        seconds={seconds}
        words={words}
      />
    </div>
  );
}

async function mostMissed(c: AppContext, room: Room): Promise<VNode> {
  const answers = (await c.env.store.list(seats, [room.code])).flatMap(({ key, value }, place) =>
    inRound(value, `${key[1]}`, room).missed.map((given) => ({ ...given, who: `${place}`, verdict: "wrong" as const }))
  );
  return <MostMissed answers={answers} onlyMisses locale={localeOf(c)} />;
}
