import { drawSoftDisc } from "./glow.ts";
import { createScatter } from "./scatter.ts";

type Range = readonly [low: number, high: number];

/** A kind of burst, as data. Lengths are in the game's units, and speeds in units a second. */
export interface Burst {
  /**
   * A solid square, a streak along its path, a soft light, a soft cloud, or a shock wave that widens to `size`.
   * A mote is a light and a puff a cloud with a hard edge, which cost a fraction of the soft ones.
   */
  shape: "chip" | "spark" | "glow" | "smoke" | "ring" | "mote" | "puff";
  count: number;
  /** As "#rrggbb". A particle passes through them as it ages. */
  colours: readonly string[];
  /** A chip's side, a spark's thickness, and the radius of the others. */
  size: Range;
  lifeMs: Range;
  speed?: Range;
  /** The angle that it fans out over, in radians. All round by default. */
  spread?: number;
  /** How far from the source a particle may start. */
  radius?: number;
  /** Downwards, in units a second squared. */
  gravity?: number;
  /** How fast it slows: at 3, it has lost 95% of its speed after a second. */
  drag?: number;
}

export interface Particles {
  /** `direction` is the middle of the fan, in radians clockwise from the right. */
  emit(burst: Burst, x: number, y: number, direction?: number): void;
  advance(elapsedMs: number): void;
  draw(canvas: CanvasRenderingContext2D): void;
  readonly count: number;
}

interface Particle {
  burst: Burst;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  size: number;
  ageMs: number;
  lifeMs: number;
}

const SEED = 1;
const FULL_TURN = 2 * Math.PI;
const SPARK_TRAIL_SECONDS = 0.04;
const SMOKE_OPACITY = 0.55, PUFF_OPACITY = 0.24;
const STILL: Range = [0, 0];

/** A pool that reuses its particles, and so never holds more than `capacity`. When it is full, new ones replace old. */
export function createParticles(capacity: number): Particles {
  const scatter = createScatter(SEED);
  /** The first `count` are alive. */
  const pool: Particle[] = [];
  let count = 0, replaced = 0;

  function take(burst: Burst): Particle {
    const index = count < capacity ? count++ : replaced = (replaced + 1) % capacity;
    return pool[index] ??= { burst, x: 0, y: 0, speedX: 0, speedY: 0, size: 0, ageMs: 0, lifeMs: 0 };
  }

  return {
    get count() {
      return count;
    },

    emit(burst, x, y, direction = 0) {
      const { spread = FULL_TURN, radius = 0, speed: speeds = STILL } = burst;
      for (let made = 0; made < burst.count; made++) {
        const particle = take(burst);
        const heading = direction + scatter(-spread / 2, spread / 2), speed = scatter(speeds[0], speeds[1]);
        const bearing = scatter(0, FULL_TURN), distance = scatter(0, radius);
        particle.burst = burst;
        particle.x = x + Math.cos(bearing) * distance;
        particle.y = y + Math.sin(bearing) * distance;
        particle.speedX = Math.cos(heading) * speed;
        particle.speedY = Math.sin(heading) * speed;
        particle.size = scatter(burst.size[0], burst.size[1]);
        particle.ageMs = 0;
        particle.lifeMs = scatter(burst.lifeMs[0], burst.lifeMs[1]);
      }
    },

    advance(elapsedMs) {
      const seconds = elapsedMs / 1000;
      for (let index = count - 1; index >= 0; index--) {
        const particle = pool[index]!;
        particle.ageMs += elapsedMs;
        if (particle.ageMs >= particle.lifeMs) {
          pool[index] = pool[--count]!;
          pool[count] = particle;
          continue;
        }
        const { gravity = 0, drag = 0 } = particle.burst;
        const kept = Math.exp(-drag * seconds);
        particle.speedX *= kept;
        particle.speedY = particle.speedY * kept + gravity * seconds;
        particle.x += particle.speedX * seconds;
        particle.y += particle.speedY * seconds;
      }
    },

    draw(canvas) {
      canvas.save();
      canvas.imageSmoothingEnabled = true;
      // Solid particles are drawn before glowing ones, so the blend mode changes only once.
      for (let index = 0; index < count; index++) if (!isLight(pool[index]!)) drawParticle(canvas, pool[index]!);
      canvas.globalCompositeOperation = "lighter";
      for (let index = 0; index < count; index++) if (isLight(pool[index]!)) drawParticle(canvas, pool[index]!);
      canvas.restore();
    },
  };
}

function isLight({ burst }: Particle): boolean {
  return burst.shape !== "chip" && burst.shape !== "smoke" && burst.shape !== "puff";
}

function drawParticle(canvas: CanvasRenderingContext2D, particle: Particle): void {
  const { burst, x, y, size } = particle;
  const age = particle.ageMs / particle.lifeMs, left = 1 - age;
  const colour = burst.colours[Math.floor(age * burst.colours.length)]!;
  switch (burst.shape) {
    case "chip":
      canvas.globalAlpha = Math.min(1, left * 3);
      canvas.fillStyle = colour;
      canvas.fillRect(x - size / 2, y - size / 2, size, size);
      break;
    case "glow":
      canvas.globalAlpha = left;
      drawSoftDisc(canvas, colour, x, y, size * (1 - age / 2));
      break;
    case "smoke":
      canvas.globalAlpha = left * SMOKE_OPACITY;
      drawSoftDisc(canvas, colour, x, y, size * (1 + age));
      break;
    case "mote":
      fillDisc(canvas, colour, x, y, size * (1 - age * 0.7), left);
      break;
    case "puff":
      fillDisc(canvas, colour, x, y, size * (1 + age), left * PUFF_OPACITY);
      break;
    case "spark":
      canvas.beginPath();
      canvas.moveTo(x, y);
      canvas.lineTo(x - particle.speedX * SPARK_TRAIL_SECONDS, y - particle.speedY * SPARK_TRAIL_SECONDS);
      stroke(canvas, colour, size, Math.min(1, left * 2));
      break;
    case "ring":
      canvas.beginPath();
      canvas.arc(x, y, size * (1 - left * left * left), 0, FULL_TURN);
      stroke(canvas, colour, size * left / 8, left);
  }
}

function fillDisc(
  canvas: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  radius: number,
  opacity: number,
): void {
  canvas.globalAlpha = opacity;
  canvas.fillStyle = colour;
  canvas.beginPath();
  canvas.arc(x, y, radius, 0, FULL_TURN);
  canvas.fill();
}

function stroke(canvas: CanvasRenderingContext2D, colour: string, width: number, opacity: number): void {
  canvas.globalAlpha = opacity;
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.stroke();
}
