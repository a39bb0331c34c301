// What the three scenes share. Nothing here depends on how any one child is doing.
import type { ComponentChildren, VNode } from "preact";
import type { Catalogue } from "../../../_locales/catalogues.ts";
import { animalUrl, type Portrait } from "../../../_shell/animal/pictures.tsx";
import type { Tally } from "../tally.ts";

export const [WIDTH, HEIGHT] = [1600, 760];
export const MIDDLE = WIDTH / 2;
export const ANIMAL_SIZE = 140;
const MAX_ROWS = 4;
const CROWD = { perRow: 8, step: 110, rowGap: 62, feet: 735 };
/** How many right answers can be in the air at once. */
const IN_FLIGHT = 24;
const CONFETTI = 36;

export interface SceneProps {
  tally: Tally;
  goal: number;
  isOver: boolean;
  /** Whether the projector already shows these animals and this scenery. */
  isStaged: boolean;
  words: Catalogue["room"];
}

/** What no answer changes. An update leaves it out, and tells htmx to keep what is there. */
export function Scenery({ isStaged, children }: { isStaged: boolean; children: ComponentChildren }): VNode {
  return isStaged ? <g hx-morph-skip-children="" /> : <g>{children}</g>;
}

/** Rows of nearly equal length, from the back. A very large class stands closer together. */
export function inRows(members: Portrait[], wanted: number): Portrait[][] {
  const count = Math.min(Math.ceil(wanted), members.length, MAX_ROWS);
  return Array.from({ length: count }, (_, row) => members.filter((_, place) => place % count === row));
}

interface CrowdProps {
  members: Portrait[];
  centre: number;
  width: number;
  isCheering: boolean;
}

export function Crowd({ members, centre, width, isCheering }: CrowdProps): VNode {
  const rows = inRows(members, members.length / Math.min(CROWD.perRow, Math.round(width / CROWD.step)));
  return (
    <g class={isCheering ? "crowd cheering" : "crowd"}>
      {rows.map((row, depth) => {
        const step = Math.min(CROWD.step, width / row.length);
        const left = centre - (step * (row.length - 1) + ANIMAL_SIZE) / 2 + (depth % 2 - 0.5) * step / 2;
        const y = CROWD.feet - ANIMAL_SIZE - (rows.length - 1 - depth) * CROWD.rowGap;
        return (
          <g key={depth}>
            {row.map((member, place) => (
              <Figure
                key={place}
                href={animalUrl(member, isCheering ? "cheer" : "stand")}
                x={left + place * step}
                y={y}
              />
            ))}
          </g>
        );
      })}
    </g>
  );
}

export function Figure({ href, x, y }: { href: string; x: number; y: number }): VNode {
  return <image href={href} x={Math.round(x)} y={Math.round(y)} width={ANIMAL_SIZE} height={ANIMAL_SIZE} />;
}

/**
 * Shows `shape` once for each right answer. Answers take turns in a ring of slots, half of which are empty, so a morph
 * inserts only the new ones, and only their animation starts. `place` turns a number from 0 to 1 into a transform.
 */
export function Volley(
  { count, shape, place }: { count: number; shape: string; place(spread: number): string },
): VNode {
  const slots = 2 * IN_FLIGHT;
  return (
    <g class={`volley ${shape}`}>
      {Array.from({ length: Math.min(count, slots) }, (_, slot) =>
        (count - 1 - slot) % slots < IN_FLIGHT
          ? (
            <g key={slot} transform={place(slot * 7 % 17 / 16)}>
              <use href={`#${shape}`} />
            </g>
          )
          : <g key={slot} />)}
    </g>
  );
}

/** One `children` for each time that the class has reached its goal, or a count once they no longer fit. */
export function Trophies({ count, children }: { count: number; children: ComponentChildren }): VNode {
  const drawn = count > 5 ? 1 : count;
  return (
    <g transform="translate(80 80)">
      {Array.from({ length: drawn }, (_, place) => (
        <g key={place} transform={`translate(${place * 90})`}>
          <g class="trophy">{children}</g>
        </g>
      ))}
      {drawn < count && <text class="label" x="110" y="20">× {count}</text>}
    </g>
  );
}

export function Confetti(): VNode {
  return (
    <g class="confetti">
      {Array.from(
        { length: CONFETTI },
        (_, place) => <rect key={place} x={20 + place * 44} y={20 + place * 97 % 260} width="16" height="26" rx="4" />,
      )}
    </g>
  );
}

export function Meadow(): VNode {
  return (
    <g>
      <path fill="#bfe6ff" d="M0 0h1600v760H0z" />
      <circle fill="#ffe27a" cx="1480" cy="90" r="62" />
      <path
        class="clouds"
        d="M170 230h190m-140-34h80M1130 260h220m-160-36h100M520 110h130m-90-28h50"
        stroke="#fff"
        stroke-width="56"
        stroke-linecap="round"
      />
      <path fill="#9bd98c" d="M0 370q230-130 480-10t560-20 560 10v410H0z" />
      <path fill="#74c365" d="M0 430q800-70 1600 0v330H0z" />
    </g>
  );
}

export const STAR = "M0-30 9-11 30-8 15 7 18 28 0 18-18 28-15 7-30-8-9-11z";
