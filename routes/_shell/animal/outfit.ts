// What a player has chosen to wear and play with. An outfit is one base-36 digit a slot, 0 for nothing, which is short
// enough to ride in the device's cookie and in a picture's address. Stored outfits index these lists, so only append.

export const THINGS = {
  head: [
    "partyHat",
    "cap",
    "flower",
    "bobbleHat",
    "bow",
    "chefHat",
    "headphones",
    "cowboyHat",
    "propeller",
    "topHat",
    "pirateHat",
    "vikingHelmet",
    "unicornHorn",
    "wizardHat",
    "crown",
  ],
  eyes: ["glasses", "sunglasses", "moustache", "heroMask", "heartGlasses", "snorkel", "starGlasses"],
  neck: ["bowTie", "scarf", "bandana", "bell", "beads", "tie", "garland", "medal"],
  hand: ["balloon", "iceCream", "football", "lollipop", "paintbrush", "guitar", "wand", "trophy"],
  back: ["cape", "butterflyWings", "surfboard", "jetpack", "dragonWings", "rainbow"],
  marks: ["crayons", "sweets", "puppy", "garden", "seaside", "space"],
  blocks: ["bricks", "jelly", "faces", "biscuits", "neon", "gems"],
  cannon: ["rocket", "saucer", "castle", "whale", "robot", "dragon"],
  keeper: ["ranger", "ladybird", "knight", "witch", "astronaut", "monarch"],
} as const;

export type Slot = keyof typeof THINGS;
export type Thing<S extends Slot = Slot> = typeof THINGS[S][number];
export type Outfit = string;

export const SLOTS = Object.keys(THINGS) as Slot[];
const RADIX = 36;
const OUTFIT_PATTERN = new RegExp(`^[0-9a-z]{1,${SLOTS.length}}$`);

export function isOutfit(text: string | undefined): text is Outfit {
  return text !== undefined && OUTFIT_PATTERN.test(text);
}

export function thingIn<S extends Slot>(outfit: Outfit | undefined, slot: S): Thing<S> | undefined {
  return THINGS[slot][parseInt(outfit?.[SLOTS.indexOf(slot)] ?? "0", RADIX) - 1];
}
