// The skills of counting, place value, calculating, fractions and stories.
import type { Methods } from "../ask.ts";
import * as quickLook from "./counting/quick_look.ts";

export const skills = { ...quickLook.skills };

export const methods: Methods = { ...quickLook.methods };
