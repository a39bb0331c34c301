import type { VNode } from "preact";
import { Canvas, type Drawing, localised, WIDTH } from "./canvas.tsx";

const LINE = { y: 56, margin: 34 };

function xAt(share: number): number {
  return Math.round(LINE.margin + share * (WIDTH - 2 * LINE.margin));
}

/** The stops stand evenly apart, as on the empty number line that a pupil would sketch. */
function Stops({ stops }: { stops: string[] }): VNode {
  const xs = stops.map((_, index) => xAt(index / (stops.length - 1)));
  return (
    <>
      <path class="line" d={`M4 ${LINE.y}H${WIDTH - 4}${xs.map((x) => `M${x} ${LINE.y - 5}v10`).join("")}`} />
      {stops.map((stop, index) => <text key={index} x={xs[index]} y={LINE.y + 23}>{stop}</text>)}
    </>
  );
}

function Arrow({ from, to, rise }: { from: number; to: number; rise: number }): VNode {
  const [y, middle] = [LINE.y - 7, (from + to) / 2];
  const degrees = Math.round(Math.atan2(2 * rise, to - middle) * 180 / Math.PI);
  return (
    <>
      <path class="arrow" d={`M${from} ${y}Q${middle} ${y - 2 * rise} ${to} ${y}`} />
      <path class="arrow" d="M-9-5 0 0-9 5" transform={`translate(${to} ${y}) rotate(${degrees})`} />
    </>
  );
}

export function Jumps({ backwards, locale, ...given }: Drawing<"jumps">): VNode {
  const [stops, jumps] = [given.stops, given.jumps].map((texts) =>
    texts.map((text) => localised(text, locale.notation))
  );
  const inOrder = (texts: string[]): string[] => backwards ? texts.toReversed() : texts;
  const label = locale.words.explain.pictures.jumps(
    inOrder(stops!)[0]!,
    inOrder(jumps!).join("; "),
    inOrder(stops!).at(-1)!,
  );
  return (
    <Canvas label={label} height={LINE.y + 28}>
      <Stops stops={stops!} />
      {jumps!.map((jump, index) => {
        const [left, right] = [xAt(index / jumps!.length), xAt((index + 1) / jumps!.length)];
        return (
          <g key={index}>
            <Arrow from={backwards ? right : left} to={backwards ? left : right} rise={22} />
            <text class="first" x={(left + right) / 2} y="19">{jump}</text>
          </g>
        );
      })}
    </Canvas>
  );
}

export function Rounding({ share, locale, ...given }: Drawing<"rounding">): VNode {
  const [number, ...stops] = [given.number, ...given.stops].map((text) => localised(text, locale.notation));
  const [x, end] = [xAt(share), Math.round(share)];
  const label = locale.words.explain.pictures.rounding(number!, stops[0]!, stops[2]!, stops[end * 2]!);
  return (
    <Canvas label={label} height={LINE.y + 28}>
      <Stops stops={stops} />
      {share > 0 && <Arrow from={x} to={xAt(end)} rise={16} />}
      <circle class="second" cx={x} cy={LINE.y} r="6" />
      <path class="line dotted" d={`M${x} 24V${LINE.y - 7}`} />
      <text class="second" x={x} y="18">{number}</text>
    </Canvas>
  );
}
