// Golden replays freeze a released rules version. This file also runs in browsers and `jsc`, so it uses no Deno API.

/** Plays a game and returns it as a golden replay. `choose(state)` gives each tick's actions. */
export function recordGolden(rules, options, seed, choose, maxTicks) {
  const state = rules.start(options, seed);
  const inputs = [];
  let ticks = 0;
  for (let previous = 0; ticks < maxTicks && !state.over; ticks++) {
    const actions = choose(state);
    if (actions.length > 0) {
      inputs.push(`${ticks - previous}:${actions.join(",")}`);
      previous = ticks;
    }
    rules.tick(state, actions);
  }
  return { version: rules.version, options, seed, ticks, inputs: inputs.join(" "), final: JSON.stringify(state) };
}

/** Plays a golden replay's inputs ("ticks since the last entry:action,action …") and returns the final state. */
export function playGolden(rules, { options, seed, ticks, inputs }) {
  const actionsAt = new Map();
  let at = 0;
  for (const entry of inputs.split(" ").filter(Boolean)) {
    const [gap, actions] = entry.split(":");
    actionsAt.set(at += Number(gap), actions.split(",").map(Number));
  }
  const state = rules.start(options, seed);
  for (let tick = 0; tick < ticks; tick++) rules.tick(state, actionsAt.get(tick) ?? []);
  return state;
}
