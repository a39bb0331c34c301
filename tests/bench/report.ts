/** Prints one measured figure, with the goal that it is held to, if any. */
export function report(name, value, goal) {
  console.log(`${name.padEnd(72)} ${value}${goal === undefined ? "" : `  (goal: ${goal})`}`);
}

/** The value that `fraction` of the samples do not exceed: 0.5 gives the median. */
export function percentile(samples, fraction) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}
