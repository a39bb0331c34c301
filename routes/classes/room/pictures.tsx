// The projector's pictures. It shows teams and totals, and nothing of how any one child is doing.
import type { VNode } from "preact";
import { ropeAt } from "../../../engines/maths/room.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { animalUrl } from "../../_shell/animal/pictures.tsx";
import type { Tally } from "./state.ts";
import type { Room } from "./tables.ts";

/** A shape as well as a colour tells the teams apart. */
export const TEAM_SIGNS = ["●", "▲"];

const WIDTH = 800;
const MIDDLE = WIDTH / 2;
/** How far the knot can be pulled from the middle. */
const REACH = 110;
const ROPE_Y = 190;
const FACES_PER_ROW = 5;
const MAX_FACES = 20;
const JAR = { x: 290, y: 50, width: 220, height: 250 };

export function Scene({ room, tally, words }: { room: Room; tally: Tally; words: Catalogue }): VNode {
  return room.mode === "tug"
    ? <Tug tally={tally} words={words} />
    : <Jar goal={room.goal} tally={tally} words={words} />;
}

/** Faces in rows, going outwards from `x` in the direction of `side`. */
function Crowd({ nicknames, x, side }: { nicknames: number[]; x: number; side: number }): VNode {
  return (
    <g class="faces">
      {nicknames.slice(0, MAX_FACES).map((nickname, place) => {
        const row = Math.floor(place / FACES_PER_ROW);
        const offset = [0, -1, 1, -2][row]! * 42;
        return (
          <image
            key={place}
            href={animalUrl({ nickname }, "face")}
            x={x - 22 + side * (place % FACES_PER_ROW * 40 + row % 2 * 12)}
            y={ROPE_Y - 22 + offset}
            width="44"
            height="44"
          />
        );
      })}
    </g>
  );
}

function Tug({ tally: { teams, winner }, words: { room } }: { tally: Tally; words: Catalogue }): VNode {
  const shift = Math.round(ropeAt(teams[0]!.pull, teams[1]!.pull) * REACH);
  return (
    <svg
      class="scene"
      viewBox={`0 0 ${WIDTH} 320`}
      role="img"
      aria-label={winner === undefined ? room.level : room.ahead(room.teams[winner])}
    >
      {teams.map((_, team) => (
        <g key={team} class={`team-${team}`}>
          <rect x={team * MIDDLE} width={MIDDLE} height="320" />
          <text class="team-name" x={MIDDLE / 2 + team * MIDDLE} y="50">{TEAM_SIGNS[team]} {room.teams[team]}</text>
          <path class="post" d={`M${MIDDLE + (team * 2 - 1) * REACH} 270v40`} />
        </g>
      ))}
      <path class="middle" d={`M${MIDDLE} 70V310`} />
      <g id="rope" class="moving" transform={`translate(${shift} 0)`}>
        <path class="rope" d={`M120 ${ROPE_Y}H${WIDTH - 120}`} />
        <path class="twist" d={`M120 ${ROPE_Y}H${WIDTH - 120}`} />
        <path class="flag" d={`M${MIDDLE - 20} ${ROPE_Y}h40l-20 70z`} />
        {teams.map(({ nicknames }, team) => (
          <Crowd key={team} nicknames={nicknames} x={MIDDLE + (team * 2 - 1) * 95} side={team * 2 - 1} />
        ))}
      </g>
    </svg>
  );
}

function Jar({ goal, tally: { right, teams }, words }: { goal: number; tally: Tally; words: Catalogue }): VNode {
  const { x, y, width, height } = JAR;
  const empty = Math.round(height * (1 - Math.min(right / goal, 1)));
  const outline = `M${x} ${y - 15}V${y + height - 30}q0 30 30 30h${width - 60}q30 0 30-30V${y - 15}`;
  return (
    <svg class="scene" viewBox={`0 0 ${WIDTH} 320`} role="img" aria-label={words.room.towardsGoal(right, goal)}>
      <clipPath id="jar">
        <path d={`${outline}z`} />
      </clipPath>
      <g clip-path="url(#jar)">
        <rect
          id="water"
          class="water moving"
          x={x}
          y={y}
          width={width}
          height={height}
          transform={`translate(0 ${empty})`}
        />
      </g>
      <path class="middle" d={`M${x - 20} ${y}h${width + 40}`} />
      <path class="glass" d={outline} />
      <text class="team-name" x={x + width + 50} y={y + 12}>⭐</text>
      <text class="count" x={MIDDLE} y={ROPE_Y}>{right} / {goal}</text>
      {teams.map(({ nicknames }, team) => (
        <Crowd key={team} nicknames={nicknames} x={MIDDLE + (team * 2 - 1) * 170} side={team * 2 - 1} />
      ))}
    </svg>
  );
}

/** How the round ended. */
export function outcomeText({ mode, goal }: Room, { right, winner }: Tally, { room }: Catalogue): string {
  if (mode === "goal") return right >= goal ? room.reached(right) : room.towardsGoal(right, goal);
  return `${winner === undefined ? room.draw : room.won(room.teams[winner])} ${room.together(right)}`;
}
