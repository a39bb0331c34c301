// The settings of stories, with the forms of their words that the sentences need.
import type { Crowd, Good, Pack, Pairing, Supply } from "../../../../../engines/maths/mod.ts";
import { settingsOf } from "../../../story_settings.ts";

export const crowd = settingsOf<Crowd>()(["things", "here", "there", "arrived", "left"], {
  books: ["books", "in the library", "in the classroom", "were brought back", "were borrowed"],
  bees: ["bees", "in the hive", "in the meadow", "flew in", "flew away"],
  sheep: ["sheep", "in the field", "on the hill", "came in", "wandered off"],
  cars: ["cars", "in the car park", "in the street", "drove in", "drove away"],
  passengers: ["passengers", "on the train", "on the platform", "got on", "got off"],
  fish: ["fish", "in the lake", "in the river", "swam in", "swam away"],
  birds: ["birds", "in the tree", "on the roof", "landed", "flew away"],
  ducks: ["ducks", "on the pond", "on the grass", "landed", "flew away"],
  children: ["children", "in the playground", "in the hall", "came out to play", "went home"],
  apples: ["apples", "on the stall", "in the van", "were delivered", "were sold"],
  boats: ["boats", "in the harbour", "in the bay", "sailed in", "sailed away"],
  balloons: ["balloons", "in the hall", "in the garden", "were blown up", "popped"],
});

export const pack = settingsOf<Pack>()(["things", "box", "boxes", "inside"], {
  eggs: ["eggs", "box", "boxes", "in"],
  pencils: ["pencils", "pot", "pots", "in"],
  campers: ["children", "tent", "tents", "in"],
  chairs: ["chairs", "row", "rows", "in"],
  stickers: ["stickers", "page", "pages", "on"],
  flowers: ["flowers", "vase", "vases", "in"],
  buns: ["buns", "tray", "trays", "on"],
  books: ["books", "shelf", "shelves", "on"],
  beads: ["beads", "string", "strings", "on"],
  oranges: ["oranges", "bag", "bags", "in"],
  riders: ["passengers", "boat", "boats", "in"],
  fish: ["fish", "tank", "tanks", "in"],
});

export const pairing = settingsOf<Pairing>()(["ones", "others", "pairs"], {
  outfits: ["hats", "scarves", "outfits"],
  sandwiches: ["breads", "fillings", "sandwiches"],
  ices: ["cones", "flavours", "ice creams"],
});

export const good = settingsOf<Good>()(["one", "many"], {
  notebooks: ["notebook", "notebooks"],
  tickets: ["ticket", "tickets"],
  plants: ["plant", "plants"],
  kites: ["kite", "kites"],
  melons: ["melon", "melons"],
  puzzles: ["puzzle", "puzzles"],
});

export const supply = settingsOf<Supply>()(["stuff", "user"], {
  rice: ["rice", "A kitchen"],
  flour: ["flour", "A bakery"],
  milk: ["milk", "A café"],
  paint: ["paint", "A painter"],
  ribbon: ["ribbon", "A gift shop"],
  string: ["string", "A gardener"],
});
