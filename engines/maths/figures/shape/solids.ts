import * as v from "valibot";

const Form = v.picklist(["cube", "cuboid", "prism", "pyramid", "cylinder", "cone", "sphere"]);
export type SolidForm = v.InferOutput<typeof Form>;

/** `sides` are those of its base, if that has any. `tall` is its height, where its base is about 1 across. */
const body = { form: Form, sides: v.number(), tall: v.number() };

export const solid = {
  schema: v.object({
    kind: v.literal("solid"),
    ...body,
    /** In degrees, from standing on its base. */
    tilt: v.number(),
    mirrored: v.boolean(),
    /** For an explanation: what is picked out. */
    worked: v.optional(v.picklist(["bases", "vertices"])),
  }),
};

export const net = {
  /** `joins` are the sides that its bases hang from. */
  schema: v.object({ kind: v.literal("net"), ...body, joins: v.tuple([v.number(), v.number()]) }),
};

/** Stacks of cubes, none taller than one behind it, so that every top is seen. With `worked`, each shows its height. */
export const cubes = {
  schema: v.object({
    kind: v.literal("cubes"),
    heights: v.array(v.array(v.number())),
    worked: v.optional(v.boolean()),
  }),
};

export const cuboid = {
  schema: v.object({
    kind: v.literal("cuboid"),
    /** Across, back and up. */
    edges: v.tuple([v.number(), v.number(), v.number()]),
    unit: v.string(),
    /** Whether a question mark stands for its height. */
    asked: v.optional(v.boolean()),
    /** For an explanation: it is cut into layers, and the top one into cubes. */
    worked: v.optional(v.boolean()),
  }),
};
