export const tetris = {};
