import {
  addRound,
  COUNTDOWN_TICKS,
  duelRules,
  type DuelState,
  forBoth,
} from "../../../../engines/tetris/versus/duel.ts";
import {
  AWAY_MS,
  CLAIM_MS,
  HEARTBEAT_MS,
  isDecided,
  isKeptWaiting,
} from "../../../../engines/tetris/versus/referee.ts";
import { type Contestant, opponentOf } from "../../../../engines/tetris/versus/rules.ts";
import { tickSide } from "../../../../engines/tetris/versus/side.ts";
import { fill } from "../../../shared/format.ts";
import type { Game } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/session/presenter.ts";
import { Session } from "../../../shared/session/session.ts";
import { createHands, type Hands } from "../controllers.ts";
import { duelGame } from "../duel_game.tsx";
import type { Duel } from "../types.ts";
import { Channel, type Listener } from "./channel.ts";
import { OwnRound } from "./own_round.ts";
import type { LinkProps, News } from "./protocol.ts";

/** A friend whose game has not moved for this long is said to be away. */
const SILENT_MS = 3 * HEARTBEAT_MS;

/** The session does the ticking, so the game needs no controller. */
export const linkGame: Game<Duel> = {
  ...duelGame,
  id: "tetris-match",
  restart: undefined,
  hidesWhenPaused: false,
  createController: () => ({ actions: () => [] }),
};

/** A match by link. The server says when rounds begin and end, so nothing is paused or saved here. */
export class LinkSession extends Session<Duel> implements Listener {
  override readonly canPause = false;
  news: News;
  connection: Parameters<Listener["onState"]>[0] = "online";
  /** Whether another tab is playing the round. */
  isElsewhere = false;
  /** Whether the friend has kept the visitor waiting for so long that the match may be claimed. */
  mayClaim = false;
  /** The player on the left: the visitor or, for someone who is watching, the host. */
  readonly near: Contestant;
  private readonly shown: DuelState;
  private readonly channel: Channel;
  private readonly hands: Hands;
  private own?: OwnRound;
  private claimTimer?: ReturnType<typeof setTimeout>;
  private isReadying = false;
  private silentMs = 0;
  private wasOvertaken = false;

  constructor(override readonly props: LinkProps) {
    super(props.seat === null ? { ...linkGame, id: "tetris-watching", TouchControls: undefined } : linkGame, props);
    const { match } = this.news = props.news;
    this.near = props.seat ?? 0;
    this.shown = duelRules.start({ firstTo: match.firstTo, handicap: match.handicap, relayed: true }, match.seed);
    this.channel = new Channel(props.path, this);
    this.hands = createHands(this.context);
    this.show();
  }

  override get scene(): Scene<Duel> {
    return { state: this.shown, options: this.shown.options };
  }

  override open(): void {
    this.context.open();
    this.channel.open();
    // A page that Back restores has lost its stream, and perhaps its round.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    addEventListener("pagehide", () => {
      this.withdraw();
      this.channel.close();
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.withdraw());
    this.timeClaim();
  }

  /** Called when the window loses the focus. The round goes on, but keys that were down will not be seen to lift. */
  override pause(): void {
    this.input.releaseAll();
  }

  override pass(ms: number): void {
    const { own, shown, clock, news } = this;
    if (!own) return;
    clock.add(ms);
    for (let early = this.input.hasPress; !own.side.state.over && clock.take(early); early = false) {
      this.presenter.show(this.scene, (events) => {
        const { side } = own, input = this.input.take();
        if (shown.breakTicks > 0) return void (shown.breakTicks--, this.hands(input));
        const happened = tickSide(side, this.hands(input, side.state), news.sides[opponentOf(this.near)].attacks);
        for (const event of happened) events.push({ player: 0, event });
      });
    }
    this.silentMs += ms;
    this.updateNotice();
    if (own.isDue && this.channel.isFree) this.post("play", own.upload, (answer) => this.acknowledge(own, answer));
  }

  ready(): void {
    this.presenter.speaker.wake();
    this.isReadying = true;
    this.post("ready", {}, () => this.isReadying = false);
  }

  /** Takes back "Ready", so that no round begins while the player is looking at something else. */
  withdraw(): void {
    const { seat } = this.props;
    if (seat !== null && (this.isReadying || this.news.match.ready[seat])) this.post("unready", {});
  }

  claim(): void {
    this.post("claim", {});
  }

  /** Takes up waiting again, or takes the round back from another tab. */
  carryOn(): void {
    this.isElsewhere = false;
    this.channel.open();
    this.channel.send("news");
  }

  onState(state: this["connection"]): void {
    if (state === "refused") return location.reload();
    if (state === this.connection) return;
    this.connection = state;
    this.updateNotice();
    this.onChange();
  }

  /** Answers and the stream may cross, so only what is newer is taken. */
  onNews(news: News): void {
    const before = this.news, far = opponentOf(this.near);
    if (news.revision < before.revision) return;
    const isSameRound = news.match.round === before.match.round;
    const sides = forBoth((player) =>
      isSameRound && before.sides[player].state.tick > news.sides[player].state.tick
        ? before.sides[player]
        : news.sides[player]
    );
    if (!isSameRound || sides[far].state.tick > before.sides[far].state.tick) this.silentMs = 0;
    if (!isSameRound) [this.own, this.isElsewhere] = [undefined, false];
    this.news = { ...news, sides };
    if (news.revision > before.revision) this.timeClaim();
    if (news.isLeft && news.match.startedAt === null) location.reload();
    this.show();
  }

  private post(page: string, body: object, onAnswer?: (news: News) => void): void {
    this.channel.open();
    this.channel.send(page, { ...body, seat: this.props.seat, round: this.news.match.round }, onAnswer);
  }

  private timeClaim(): void {
    const { seat } = this.props;
    clearTimeout(this.claimTimer);
    this.mayClaim = false;
    if (seat === null || !isKeptWaiting(this.news.match, seat)) return;
    this.claimTimer = setTimeout(() => {
      this.mayClaim = true;
      this.onChange();
    }, CLAIM_MS);
  }

  private acknowledge(own: OwnRound, { sides }: News): void {
    if (own !== this.own || own.acknowledge(sides[this.near])) return;
    // The last post of the page before a reload may have come late, so a new page tries once more before it gives way.
    this.own = undefined;
    this.isElsewhere = own.isHeard || this.wasOvertaken;
    this.wasOvertaken = true;
    this.show();
  }

  /** Brings what is on screen, and the phase, into line with the news. */
  private show(): void {
    const { shown, near, news: { match, sides } } = this,
      seatOf = (place: Contestant): Contestant => place === 0 ? near : opponentOf(near);
    const isRunning = match.startedAt !== null && !this.isElsewhere;
    if (!isRunning) this.own = undefined;
    else if (!this.own && this.props.seat !== null) {
      this.own = new OwnRound(sides[near]);
      shown.breakTicks = COUNTDOWN_TICKS;
    }
    shown.sides = [this.own?.side.state ?? sides[near].state, sides[seatOf(1)].state];
    shown.figures = forBoth((place) => match.figures?.[seatOf(place)] ?? addRound(undefined, shown.sides[place]));
    shown.wins = forBoth((place) => match.wins[seatOf(place)]);
    shown.outcome = match.outcome && (match.outcome.winner === near ? 0 : 1);
    shown.over = isDecided(match);
    this.updateNotice();
    const phase = isRunning ? "playing" : match.round === 0 ? "title" : "over";
    if (phase === this.phase) this.onChange();
    else this.enter(phase);
  }

  private updateNotice(): void {
    const { versus: { link: words }, players } = this.context.words;
    const away = this.own && this.silentMs > SILENT_MS &&
      fill(words.away, { name: players[1], seconds: AWAY_MS / 1000 });
    const notice = this.connection === "offline" ? words.offline : away || "";
    if (notice === this.notice) return;
    this.notice = notice;
    this.onChange();
  }
}
