import type { TetrisWords } from "../../../islands/tetris/types.ts";

export const tetris: TetrisWords = {
  // The name is a trademark. No other entry uses it, so changing this one renames the game.
  title: "Tetris",
  tagline: "Turn the falling pieces to fill whole rows.",
  blurb: "Fit the falling pieces into rows. Marathon, Sprint, Ultra and a practice field.",
  credits:
    "The art, sounds and music were made for Recess. The game's name is a trademark of its owner, who has no part in this version.",
  controls: {
    left: "Move left",
    right: "Move right",
    softDrop: "Soft drop",
    hardDrop: "Hard drop",
    clockwise: "Turn clockwise",
    anticlockwise: "Turn anticlockwise",
    halfTurn: "Half turn",
    hold: "Hold",
    undo: "Undo (in Practice)",
  },
  mode: "Mode",
  modes: {
    marathon: { name: "Marathon", goal: "150 rows, ever faster" },
    sprint: { name: "Sprint", goal: "40 rows, timed" },
    ultra: { name: "Ultra", goal: "Two minutes" },
    practice: { name: "Practice", goal: "No gravity, with undo" },
  },
  rankings: {
    marathon: "Most points in 150 rows from level 1",
    sprint: "Fastest 40 rows, without a pause",
    ultra: "Most points in two minutes, without a pause",
  },
  startLevel: "Start level",
  endless: "Endless",
  fumen: {
    label: "Fumen diagram (optional)",
    loading: "Reading the diagram…",
    loaded: "Diagram loaded. Rows: {rows}, pieces: {pieces}.",
    remove: "Remove",
    faults: {
      "not-fumen": "That is not a fumen. Paste a code or a link that contains “v115@”.",
      "too-long": "That is over 4,000 characters. Paste a diagram with fewer pages.",
      "damaged": "This fumen is cut short or damaged. Copy the whole code again.",
      "too-many-pieces": "This diagram has over 100 pieces. Shorten its queue.",
      "no-room": "The stack blocks the first piece. Make it lower in the middle.",
      "unreachable": "The server did not answer. Check the connection and paste it again.",
    },
  },
  handling: {
    repeatDelayMs: "Repeat delay (DAS)",
    repeatEveryMs: "Repeat interval (ARR)",
    softDropFactor: "Soft drop speed",
    ghost: "Show where the piece will land",
    faultSignal: "Signal finesse faults",
    instant: "Instant",
    milliseconds: "{ms} ms",
  },
  gestures:
    "On a touch screen, use the buttons or the field itself: drag to move or lower the piece, tap the left or right half to turn it, flick down to drop it and flick up to hold it.",
  gauges: { hold: "Hold", next: "Next", score: "Score", level: "Level", rows: "Rows", time: "Time" },
  statistics: {
    pieces: "Pieces",
    piecesPerSecond: "Pieces/s",
    keysPerPiece: "Keys/piece",
    finesseFaults: "Finesse faults",
    longestCombo: "Longest combo",
  },
  clears: { 1: "Single", 2: "Double", 3: "Triple", 4: "Quad" },
  callouts: {
    full: "T-spin",
    mini: "Mini T-spin",
    backToBack: "Back-to-back",
    combo: "Combo {count}",
    emptyField: "All clear",
    level: "Level {level}",
  },
  finished: "Finished!",
  timeUp: "Time is up!",
};
