// In degrees, and by series: the built-in functions differ between machines, and a seed must give the same shapes on all.

const RADIANS_PER_DEGREE = 0.017453292519943295;
/** Enough for twelve places. */
const TERMS = 12;

export function sine(degrees: number): number {
  const angle = (degrees - 360 * Math.round(degrees / 360)) * RADIANS_PER_DEGREE;
  let sum = 1;
  for (let term = TERMS; term > 0; term--) sum = 1 - sum * angle * angle / (2 * term * (2 * term + 1));
  return angle * sum;
}

export function cosine(degrees: number): number {
  return sine(degrees + 90);
}

/** The way that a step points, clockwise from straight up, and from 0 up to 360. */
export function direction(right: number, up: number): number {
  if (up < 0) return (180 + direction(-right, -up)) % 360;
  // The series is quick for a small angle, so it is summed for an eighth of this one.
  let slope = right / (up + Math.sqrt(right * right + up * up)) || 0;
  for (let halved = 1; halved < 3; halved++) slope /= 1 + Math.sqrt(1 + slope * slope);
  let sum = 0;
  for (let term = TERMS; term >= 0; term--) sum = 1 / (2 * term + 1) - sum * slope * slope;
  return (8 * slope * sum / RADIANS_PER_DEGREE + 360) % 360;
}
