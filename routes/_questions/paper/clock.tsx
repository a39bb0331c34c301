import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { type RenderContext, wantsFragment } from "../../_shell/context.ts";
import { formatDuration } from "./duration.ts";

/** The wheels of `mm:ss`: where each stands, the seconds between its steps, and how many digits it carries. */
const WHEELS = [
  { x: 7, seconds: 600, digits: 10 },
  { x: 19, seconds: 60, digits: 10 },
  { x: 37, seconds: 10, digits: 6 },
  { x: 49, seconds: 1, digits: 10 },
];
const LAST_SECOND = 99 * 60 + 59;
const DIGIT_HEIGHT = 24;

/** Counts up, or with a limit down. `browser/clock.ts` keeps it going, and submits the form when it runs out. */
export function Clock(
  { elapsedMs, limitSeconds, locale }: { elapsedMs: number; limitSeconds?: number; locale: Locale },
  { c }: RenderContext,
): VNode {
  const leftMs = limitSeconds === undefined ? undefined : Math.max(0, limitSeconds * 1000 - elapsedMs);
  const text = formatDuration(leftMs === undefined ? elapsedMs : leftMs + 999);
  const label = locale.words.quiz.paper[leftMs === undefined ? "time" : "timeLeft"];
  const hasScript = wantsFragment(c);
  return (
    <p class="clock">
      <span id="clock-label">{label}</span>
      <b
        id="clock"
        class="needs-script"
        role="timer"
        aria-labelledby="clock-label"
        data-elapsed-ms={elapsedMs}
        data-limit-seconds={limitSeconds}
      >
        {text}
      </b>
      {!hasScript && <Wheels elapsedMs={elapsedMs} leftMs={leftMs} text={text} />}
    </p>
  );
}

/** Without JavaScript, SVG's own animation turns strips of digits behind a window. */
function Wheels({ elapsedMs, leftMs, text }: { elapsedMs: number; leftMs?: number; text: string }): VNode {
  const down = leftMs !== undefined;
  // Counting down is counting up from 99:59 less the time left, on wheels that are numbered backwards.
  const position = down ? LAST_SECOND - Math.ceil(leftMs / 1000) : Math.floor(elapsedMs / 1000);
  return (
    <svg class="needs-no-script" viewBox={`0 0 56 ${DIGIT_HEIGHT}`} role="img" aria-label={text}>
      <text x="28" y="18">:</text>
      {WHEELS.map(({ x, seconds, digits }) => {
        const steps = Array.from({ length: digits }, (_, step) => step);
        return (
          <g key={x}>
            {steps.map((step) => (
              <text key={step} x={x} y={19 + step * DIGIT_HEIGHT}>{down ? digits - 1 - step : step}</text>
            ))}
            <animateTransform
              attributeName="transform"
              type="translate"
              calcMode="discrete"
              values={steps.map((step) => `0 ${-step * DIGIT_HEIGHT}`).join(";")}
              dur={`${seconds * digits}s`}
              begin={`-${position}s`}
              end={down ? `${Math.ceil(leftMs / 1000) + 0.5}s` : undefined}
              repeatCount="indefinite"
              fill="freeze"
            />
          </g>
        );
      })}
    </svg>
  );
}
