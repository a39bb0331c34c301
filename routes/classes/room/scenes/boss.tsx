// The class round its bonfire, against Bonfire's one-eyed pyramid.
import type { VNode } from "preact";
import { progressOf } from "../../../../engines/maths/room.ts";
import { Crowd, type SceneProps, Scenery, Trophies, Volley } from "./parts.tsx";

const BAR = { x: 900, width: 620 };
const CROWN = "M-95-185-120-290-55-245 0-330 55-245 120-290 95-185z";
const FLAME = "M0 0C-80-10-75-90-35-130q5 30 22 35Q-20-160 20-200q0 60 35 100C85-60 60-5 0 0z";
/** Where it cracks as its health goes. */
const CRACKS = ["M-150 70l55 15-10 45 45 25", "M130 20 85 60l40 40-25 50", "M-35-135l35 30-20 30M-215 190l50-45 30 45"];

export function Boss({ tally: { right, teams }, goal, isOver, isStaged }: SceneProps): VNode {
  const { reached, towardsNext } = progressOf(right, goal);
  const isWon = isOver && reached > 0;
  const health = isWon ? 0 : goal - towardsNext;
  const isEnraged = reached > 0 || health <= goal / 2;
  return (
    <g class={isEnraged ? "night enraged" : "night"}>
      <Scenery isStaged={isStaged}>
        <defs>
          <radialGradient id="glow">
            <stop stop-color="#ff9d3c" stop-opacity=".55" />
            <stop offset="1" stop-color="#ff9d3c" stop-opacity="0" />
          </radialGradient>
          <g id="fireball">
            <path fill="#ff6a2b" d="M0-28a28 28 0 0 1 0 56l-75-12 25-10-60-6 60-8-22-10z" />
            <circle fill="#ffe27a" r="18" />
          </g>
        </defs>
        <path fill="#1c1540" d="M0 0h1600v760H0z" />
        <path class="shine" d="M90 210h1m170 70h1m150-120h1m160 100h1m60-190h1m190 150h1m150 60h1m540-70h1M300 150h1" />
        <path fill="#fff6e3" d="M720 90a60 60 0 1 0 60 85 55 55 0 0 1-60-85z" />
        <path fill="#2c2260" d="M0 440 170 300l150 110 180-130 220 150 200-90 240 100 230-140 210 130v330H0z" />
        <path fill="#41336f" d="M0 480q800-60 1600 0v280H0z" />
        <ellipse fill="url(#glow)" cx="620" cy="600" rx="680" ry="330" />
        <Crowd members={teams.flatMap(({ members }) => members)} centre={400} width={680} isCheering={isWon} />
        <g transform="translate(870 715)">
          <path stroke="#7c4a21" stroke-width="26" stroke-linecap="round" d="M-65 15 65-10M-65-10 65 15" />
          <g class="flame">
            <path fill="#ff6a2b" d={FLAME} />
            <path fill="#ffe27a" d={FLAME} transform="scale(.55)" />
          </g>
        </g>
      </Scenery>
      <g transform="translate(1250 450)">
        <ellipse fill="#0d0a1666" cy="255" rx="230" ry="26" />
        <g class={isWon ? "boss beaten" : isOver ? "boss leaving" : "boss"}>
          <BigTriangle cracks={Math.floor((1 - health / goal) * (CRACKS.length + 1))} hits={right} isBeaten={isWon} />
        </g>
        <Volley count={right} shape="fireball" place={(spread) => `rotate(${Math.round(-4 - spread * 16)})`} />
      </g>
      <rect fill="#0d0a16" x={BAR.x - 8} y="32" width={BAR.width + 16} height="72" rx="16" />
      <g transform={`translate(${BAR.x} 40)`}>
        <rect
          id="health"
          class="moving"
          fill="#d81b60"
          width={BAR.width}
          height="56"
          transform={`scale(${(health / goal).toFixed(3)} 1)`}
        />
        <text class="label" x={BAR.width / 2} y="45">{health} / {goal}</text>
      </g>
      <Trophies count={reached}>
        <path class="outlined" fill="#ffd27a" d={CROWN} transform="translate(0 80) scale(.32)" />
      </Trophies>
    </g>
  );
}

function BigTriangle({ cracks, hits, isBeaten }: { cracks: number; hits: number; isBeaten: boolean }): VNode {
  return (
    <g class={`outlined flinch-${hits % 2}`}>
      <path class="crown" fill="#ffd27a" d={CROWN} />
      <path class="body" d="M0-230 250 190H-250z" />
      <path fill="#0d0a1655" stroke="none" d="M0-230 250 190H130z" />
      <path fill="none" d={CRACKS.slice(0, cracks).join("")} />
      {isBeaten ? <path stroke-width="18" d="M-60-25l80 80m0-80-80 80" /> : (
        <>
          <ellipse class="eye" cx="-15" cy="20" rx="78" ry="56" />
          <ellipse class="pupil" fill="#0d0a16" cx="-42" cy="26" rx="22" ry="32" />
          <path stroke-width="22" d="M-100-25 60-62" />
        </>
      )}
    </g>
  );
}
