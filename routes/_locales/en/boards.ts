export const boards = {
  names: { ultimate: "Ultimate", five: "Five in a row" },
  more: "More boards",
  choose: "Choose a board",
  rules: {
    classic: "Three in a row on nine squares.",
    ultimate:
      "Win three small boards in a row. Your square names the board where your opponent plays next. If that one is won or full, they may play in any other.",
    ultimateGoal: "Win three small boards in a row.",
    ultimateShort: "Your square names the next board.",
    five: "Five or more in a line wins.",
  },
  withFriend: (name: string): string => `${name} with a friend`,
  hard: "Hard",
  levelNotes: {
    easy: "The computer does not plan ahead.",
    medium: "It looks a little way ahead.",
    hard: "It thinks hard, and rarely slips.",
  },
  playHere: "Play here",
  played: (side: string, row: number, column: number): string => `${side} played row ${row}, column ${column}.`,
  /** The nine small boards, row by row. */
  places: ["top left", "top", "top right", "left", "middle", "right", "bottom left", "bottom", "bottom right"],
  playIn: (place: string): string => `Play in the ${place} board.`,
  playAnywhere: "Play in any open board.",
  won: (side: string, place: string): string => `${side} has won the ${place} board.`,
  drawn: (place: string): string => `The ${place} board is drawn.`,
  noneWon: "No small board is won yet.",
};
