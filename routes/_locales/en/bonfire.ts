export const bonfire = {};
