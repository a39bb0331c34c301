// The settings of stories, with the forms of their words that the sentences need.
import type { Crowd, Good, Pack, Pairing, Supply } from "../../../../../engines/maths/mod.ts";
import { settingsOf } from "../../../story_settings.ts";

export const crowd = settingsOf<Crowd>()(["thing", "unit", "here", "there", "arrived", "left"], {
  books: ["책", "권", "도서관", "교실", "들어왔", "대출되었"],
  bees: ["벌", "마리", "벌집", "꽃밭", "날아왔", "날아갔"],
  sheep: ["양", "마리", "들판", "언덕", "왔", "떠났"],
  cars: ["자동차", "대", "주차장", "도로", "들어왔", "나갔"],
  passengers: ["승객", "명", "기차", "승강장", "탔", "내렸"],
  fish: ["물고기", "마리", "호수", "강", "헤엄쳐 왔", "헤엄쳐 갔"],
  birds: ["새", "마리", "나무", "지붕", "날아왔", "날아갔"],
  ducks: ["오리", "마리", "연못", "풀밭", "날아왔", "날아갔"],
  children: ["어린이", "명", "운동장", "강당", "왔", "집에 갔"],
  apples: ["사과", "개", "가게", "창고", "들어왔", "팔렸"],
  boats: ["배", "척", "항구", "바다", "들어왔", "떠났"],
  balloons: ["풍선", "개", "강당", "마당", "생겼", "터졌"],
});

export const pack = settingsOf<Pack>()(["thing", "unit", "box", "boxUnit"], {
  eggs: ["달걀", "개", "상자", "개"],
  pencils: ["연필", "자루", "필통", "개"],
  campers: ["어린이", "명", "텐트", "개"],
  chairs: ["의자", "개", "교실", "곳"],
  stickers: ["붙임딱지", "장", "종이", "장"],
  flowers: ["꽃", "송이", "꽃병", "개"],
  buns: ["빵", "개", "쟁반", "개"],
  books: ["책", "권", "책꽂이", "칸"],
  beads: ["구슬", "개", "줄", "개"],
  oranges: ["귤", "개", "봉지", "개"],
  riders: ["승객", "명", "배", "척"],
  fish: ["물고기", "마리", "어항", "개"],
});

export const pairing = settingsOf<Pairing>()(["one", "other"], {
  outfits: ["모자", "목도리"],
  sandwiches: ["빵", "속 재료"],
  ices: ["콘", "아이스크림"],
});

export const good = settingsOf<Good>()(["thing", "unit"], {
  notebooks: ["공책", "권"],
  tickets: ["입장권", "장"],
  plants: ["화분", "개"],
  kites: ["연", "개"],
  melons: ["멜론", "통"],
  puzzles: ["퍼즐", "개"],
});

export const supply = settingsOf<Supply>()(["stuff", "place"], {
  rice: ["쌀", "식당"],
  flour: ["밀가루", "빵집"],
  milk: ["우유", "카페"],
  paint: ["페인트", "공방"],
  ribbon: ["리본", "선물 가게"],
  string: ["끈", "꽃집"],
});
