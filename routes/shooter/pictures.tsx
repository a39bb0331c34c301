import type { VNode } from "preact";
import { Sprite } from "../../islands/shooter/invaders/sprite.tsx";
import { BonfirePicture } from "./bonfire_picture.tsx";

const SKY = [[0, "#120e35"], [34, "#1b1344"], [60, "#2f1a58"], [80, "#552466"], [97, "#8c386a"]] as const;
const RANKS = [["seer", 12], ["moth", 37], ["grub", 62]] as const;
const COLUMNS = [14, 48, 82, 116, 150];
/** The place in the front rank where an invader has just burst. */
const GAP = 48;

/** A wave over the town, on a sheet of 240 × 150. */
function InvadersScene(): VNode {
  return (
    <>
      {SKY.map(([y, colour]) => <rect key={y} y={y} width="240" height={150 - y} fill={colour} />)}
      <path d="M6 8h1m38 24h1m66-26h1m34 50h1m42-48h1m44 4h1m-6 68h1M8 70h1m102 20h1" stroke="#dfe4ff" />
      <circle cx="210" cy="52" r="21" fill="#5a4a8c" />
      <path d="M203 45h0m14 7h0m-10 9h0" stroke="#433672" stroke-width="7" stroke-linecap="round" />
      <path d="m0 112 22-14 26 16 34-18 30 18 28-15 30 17 36-24 34 20v38H0z" fill="#35205a" />
      <path d="M0 150v-24h14v6h8l8-6 8 6h44v-8h14v8h36l9-6 9 6h26v-20h16v14h8v-22h18v26h22v20z" fill="#160f30" />
      <path d="M4 131h3m21 4h3m55-6h3m50 6h3m38-18h3m2 8h3m16-15h3m4 8h3m-10 8h3" stroke="#e0a850" stroke-width="3" />
      <path d="M0 141h240" stroke="#3f9b6b" stroke-width="2" />
      {RANKS.map(([name, y]) => (
        <g key={name}>
          <g id={`rank-${name}`}>
            <Sprite name={name} zoom={2} x={COLUMNS[0]} y={y} />
          </g>
          {COLUMNS.slice(1).filter((x) => name !== "grub" || x !== GAP)
            .map((x) => <use key={x} href={`#rank-${name}`} x={x - COLUMNS[0]!} />)}
        </g>
      ))}
      <Sprite name="saucer" zoom={2} x={188} y={10} />
      <path d="m61 60 3 8 9-4-5 8 8 4-9 1 2 9-7-6-6 6v-8l-9-2 8-4-4-8 8 3z" fill="#c6f98a" />
      <path d="M58 73h6m-6 2h6m-6-4h6M46 66h2m26-6h2m-2 24h2m-28 0h2" stroke="#fff" stroke-width="2" />
      <path d="M61 92v12" stroke="#fff" stroke-width="2" />
      <path d="M61 104v12" stroke="#4cc9f080" stroke-width="2" />
      <path d="m129 88 3 4-4 4 3 4" fill="none" stroke="#d2ff5e" stroke-width="2" />
      <path d="M8 126v-12h3v-4h22v4h3v12h-8v-5H16v5zm80 0v-12h3v-4h8v5h6v-3h8v4h3v10h-8v-5H96v5z" fill="#55cdb8" />
      <Sprite name="cannon" zoom={2} x={46} y={118} />
    </>
  );
}

export function InvadersPicture(): VNode {
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <InvadersScene />
    </svg>
  );
}

export function BonfireCardPicture(): VNode {
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <BonfirePicture />
    </svg>
  );
}

/** Both games, on either side of a slash. */
export function ShooterPicture(): VNode {
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <InvadersScene />
      <clipPath id="bonfire-side">
        <path d="M122 0h118v150H100z" />
      </clipPath>
      <g clip-path="url(#bonfire-side)">
        <rect x="100" width="140" height="150" fill="#14122a" />
        <svg x="26" width="240" height="150">
          <BonfirePicture />
        </svg>
      </g>
      <path d="M122 0 100 150" stroke="#ffd27a" stroke-width="3" />
    </svg>
  );
}
