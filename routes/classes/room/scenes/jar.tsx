import type { VNode } from "preact";
import { progressOf } from "../../../../engines/maths/room.ts";
import { Crowd, Meadow, MIDDLE, type SceneProps, Scenery, STAR, Trophies, Volley } from "./parts.tsx";

/** With the middle of its base at the origin. */
const JAR = "M-130-520v40q-80 30-80 110v310q0 60 60 60h300q60 0 60-60v-310q0-80-80-110v-40z";
const DEPTH = 480;
const MARBLES = [
  [30, 30, "#ff6b6b"],
  [90, 30, "#ffcf3f"],
  [150, 30, "#5b8cff"],
  [0, 82, "#b98cff"],
  [60, 82, "#3ecf9a"],
  [120, 82, "#ff9bcd"],
  [180, 82, "#b98cff"],
] as const;

export function Jar({ tally: { right, teams }, goal, isOver, isStaged }: SceneProps): VNode {
  const { reached, towardsNext } = progressOf(right, goal);
  const isWon = isOver && reached > 0;
  const level = isWon ? DEPTH : Math.round(DEPTH * towardsNext / goal);
  return (
    <>
      <Scenery isStaged={isStaged}>
        <defs>
          <path id="jar" d={JAR} />
          <clipPath id="inside">
            <path d={JAR} />
          </clipPath>
          <pattern id="marbles" width="180" height="108" patternUnits="userSpaceOnUse">
            {MARBLES.map(([x, y, fill]) => <circle key={x} cx={x} cy={y - 2} r="28" fill={fill} />)}
            <path class="shine" d="M20 17h1m59 0h1m59 0h1M50 69h1m59 0h1m59 0h1" />
          </pattern>
          <g id="marble">
            <circle r="28" />
            <circle fill="#fff" cx="-10" cy="-11" r="5" />
          </g>
        </defs>
        <Meadow />
        <ellipse fill="#58a84c" cx={MIDDLE} cy="722" rx="260" ry="26" />{" "}
        {teams.map(({ members }, team) => (
          <Crowd key={team} members={members} centre={MIDDLE + (team * 2 - 1) * 510} width={480} isCheering={isWon} />
        ))}
      </Scenery>
      <g transform={`translate(${MIDDLE} 720)`}>
        <use href="#jar" fill="#f2fbffcc" />
        <Volley
          count={right}
          shape="marble"
          place={(spread) => `translate(${Math.round(spread * 180 - 90)} ${-level})`}
        />
        <g clip-path="url(#inside)">
          <g id="level" class="moving" transform={`translate(-210 ${-level})`}>
            <rect width="420" height={DEPTH} fill="url(#marbles)" />
          </g>
        </g>
        <use href="#jar" class="outlined" fill="none" />
        <path class="shine" opacity=".7" d="M-175-350v200m0 40v30" />
        <rect class="outlined" fill="#e3f4ff" x="-150" y="-540" width="300" height="34" rx="17" />
        {isWon && (
          <g class="lid outlined">
            <rect fill="#ff6b6b" x="-160" y="-575" width="320" height="66" rx="20" />
            <path fill="#ffcf3f" d={STAR} transform="translate(0 -625) scale(2)" stroke-width="3" />
          </g>
        )}
        <rect class="outlined" fill="#fffaf0" x="-180" y="-290" width="360" height="100" rx="24" />
        <text class="count" y="-218">{isWon ? right : `${towardsNext} / ${goal}`}</text>
      </g>
      <Trophies count={reached}>
        <use
          href="#jar"
          fill="url(#marbles)"
          stroke="#24203a"
          stroke-width="26"
          transform="translate(0 45) scale(.17)"
        />
      </Trophies>
    </>
  );
}
