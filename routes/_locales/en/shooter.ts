export const shooter = {};
