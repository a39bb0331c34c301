export const tictactoe = {};
