// The skills of time, measures, shapes and charts.
import type { Methods } from "../ask.ts";

export const skills = {};

export const methods: Methods = {};
