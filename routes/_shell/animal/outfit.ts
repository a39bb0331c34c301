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
/** The slots that dress a game rather than the animal. */
const LOOK_SLOTS = ["marks", "blocks", "cannon", "keeper"] as const;
export type LookSlot = typeof LOOK_SLOTS[number];

const RADIX = 36;
const OUTFIT_PATTERN = new RegExp(`^[0-9a-z]{1,${SLOTS.length}}$`);

export function isOutfit(text: string | undefined): text is Outfit {
  return text !== undefined && OUTFIT_PATTERN.test(text);
}

export function thingIn<S extends Slot>(outfit: Outfit | undefined, slot: S): Thing<S> | undefined {
  return THINGS[slot][parseInt(outfit?.[SLOTS.indexOf(slot)] ?? "0", RADIX) - 1];
}

export function withThing(outfit: Outfit | undefined, slot: Slot, thing: Thing | undefined): Outfit {
  const digitOf = (one: Slot): string => {
    const chosen = one === slot ? thing : thingIn(outfit, one);
    return (THINGS[one].findIndex((other) => other === chosen) + 1).toString(RADIX);
  };
  return SLOTS.map(digitOf).join("").replace(/0+$/, "");
}

export function isLookSlot(slot: string | undefined): slot is LookSlot {
  return LOOK_SLOTS.some((one) => one === slot);
}
