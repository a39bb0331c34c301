// The settings of stories, with the forms of their words that the sentences need.
import type { Crowd, Good, Pack, Pairing, Supply } from "../../../../../engines/maths/mod.ts";
import { settingsOf } from "../../../story_settings.ts";

export const crowd = settingsOf<Crowd>()(["thing", "here", "there", "arrived", "left"], {
  books: ["könyv", "a könyvtárban", "a tanteremben", "érkezett", "került ki kölcsönbe"],
  bees: ["méh", "a kaptárban", "a réten", "repült be", "repült el"],
  sheep: ["birka", "a legelőn", "a dombon", "jött oda", "ment el"],
  cars: ["autó", "a parkolóban", "az utcán", "hajtott be", "hajtott el"],
  passengers: ["utas", "a vonaton", "a peronon", "szállt fel", "szállt le"],
  fish: ["hal", "a tóban", "a folyóban", "úszott oda", "úszott el"],
  birds: ["madár", "a fán", "a tetőn", "repült oda", "repült el"],
  ducks: ["kacsa", "a tavon", "a parton", "szállt le oda", "repült el"],
  children: ["gyerek", "az udvaron", "a tornateremben", "jött ki játszani", "ment haza"],
  apples: ["alma", "a boltban", "a raktárban", "érkezett", "fogyott el"],
  boats: ["hajó", "a kikötőben", "az öbölben", "futott be", "futott ki"],
  balloons: ["lufi", "a teremben", "a kertben", "került oda", "pukkant ki"],
});

export const pack = settingsOf<Pack>()(["thing", "box", "inBox"], {
  eggs: ["tojás", "doboz", "dobozban"],
  pencils: ["ceruza", "tolltartó", "tolltartóban"],
  campers: ["gyerek", "sátor", "sátorban"],
  chairs: ["szék", "sor", "sorban"],
  stickers: ["matrica", "oldal", "oldalon"],
  flowers: ["virág", "váza", "vázában"],
  buns: ["zsemle", "tálca", "tálcán"],
  books: ["könyv", "polc", "polcon"],
  beads: ["gyöngy", "zsinór", "zsinóron"],
  oranges: ["narancs", "zacskó", "zacskóban"],
  riders: ["utas", "csónak", "csónakban"],
  fish: ["hal", "akvárium", "akváriumban"],
});

export const pairing = settingsOf<Pairing>()(["one", "other", "pair"], {
  outfits: ["sapka", "sál", "öltözéket"],
  sandwiches: ["kenyér", "feltét", "szendvicset"],
  ices: ["tölcsér", "íz", "fagylaltot"],
});

export const good = settingsOf<Good>()(["one", "bought"], {
  notebooks: ["füzet", "füzetet"],
  tickets: ["jegy", "jegyet"],
  plants: ["palánta", "palántát"],
  kites: ["papírsárkány", "papírsárkányt"],
  melons: ["dinnye", "dinnyét"],
  puzzles: ["kirakó", "kirakót"],
});

export const supply = settingsOf<Supply>()(["stuff", "place"], {
  rice: ["rizs", "Egy konyhán"],
  flour: ["liszt", "Egy pékségben"],
  milk: ["tej", "Egy kávézóban"],
  paint: ["festék", "Egy műhelyben"],
  ribbon: ["szalag", "Egy ajándékboltban"],
  string: ["zsineg", "Egy kertészetben"],
});
