// The skills of counting, place value, calculating, fractions and stories.
import type { Methods } from "../ask.ts";
import * as equations from "./calculating/equations.ts";
import * as factors from "./calculating/factors.ts";
import * as groups from "./calculating/groups.ts";
import * as mental from "./calculating/mental.ts";
import * as comparing from "./counting/comparing.ts";
import * as patterns from "./counting/patterns.ts";
import * as quickLook from "./counting/quick_look.ts";
import * as things from "./counting/things.ts";
import * as forms from "./fractions/forms.ts";
import * as fractionPictures from "./fractions/pictures.ts";
import * as ratio from "./fractions/ratio.ts";
import * as digits from "./place_value/digits.ts";
import * as lines from "./place_value/lines.ts";
import * as ordering from "./place_value/ordering.ts";
import * as writing from "./place_value/writing.ts";
import * as adding from "./stories/adding.ts";
import * as multiplying from "./stories/multiplying.ts";
import * as twoSteps from "./stories/two_steps.ts";

export const skills = {
  ...things.skills,
  ...quickLook.skills,
  ...comparing.skills,
  ...patterns.skills,
  ...digits.skills,
  ...lines.skills,
  ...ordering.skills,
  ...writing.skills,
  ...groups.skills,
  ...mental.skills,
  ...factors.skills,
  ...equations.skills,
  ...fractionPictures.skills,
  ...forms.skills,
  ...ratio.skills,
  ...adding.skills,
  ...multiplying.skills,
  ...twoSteps.skills,
};

export const methods: Methods = {
  ...things.methods,
  ...quickLook.methods,
  ...comparing.methods,
  ...patterns.methods,
  ...digits.methods,
  ...lines.methods,
  ...ordering.methods,
  ...writing.methods,
  ...groups.methods,
  ...mental.methods,
  ...factors.methods,
  ...equations.methods,
  ...fractionPictures.methods,
  ...forms.methods,
  ...ratio.methods,
  ...adding.methods,
  ...multiplying.methods,
  ...twoSteps.methods,
};
