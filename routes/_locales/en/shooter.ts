import type { InvadersWords } from "../../../islands/shooter/invaders/types.ts";

export const shooter = {
  name: "Shooter",
  blurb: "Two games: hold off the Invaders, or duel the Big Triangle in Bonfire.",
  choose: "Choose your fight",
  devices: "Both play with a keyboard and mouse, a gamepad or a touch screen.",
  invadersBlurb: "Wave after wave is marching on the town. Duck behind the shields, and do not let them land.",
  bonfireBlurb: "Dodge, throw fire and grow stronger at the campfire. Then face the Big Triangle.",
  play: "Play",
  scores: "High scores",
  invadersBoard: "The most points in one game, played at full speed.",
};

export const invaders: InvadersWords = {
  title: "Invaders",
  tagline: "Do not let them land.",
  credits: "After the arcade shooters of 1978. The pictures, sounds and music were made for Recess, in code. " +
    "The sound effects are played by ZzFX, by Frank Force.",
  controls: { left: "Move left", right: "Move right", fire: "Fire" },
  score: "Score",
  lives: "Lives",
  wave: "Wave",
  waveBegins: "Wave {wave}",
  waveCleared: "Wave cleared!",
  extraLife: "Extra life!",
  landed: "They have landed",
  move: "Move",
  worth: "Points for each invader",
  help: {
    keyboard: "{left} {right} move · {fire} fires · Esc pauses",
    gamepad: "The left stick moves · {fire} fires · Start pauses",
    touch: "Slide one thumb to move, and hold Fire with the other.",
  },
  otherDevices: "Hold Fire to keep firing. The cannon also follows the mouse, a gamepad's left stick, " +
    "or a thumb that slides anywhere on the picture.",
  finalScore: "{score} points",
  waveReached: "You reached wave {wave}.",
};
