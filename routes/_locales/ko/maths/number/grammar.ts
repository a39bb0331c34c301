// A particle's form depends on the last sound of the word or number before it.

type Word = string | number;

const FIRST_SYLLABLE = 0xac00;
/** Syllables are coded in runs of so many final consonants, where 0 is none and 8 is ㄹ. */
const FINALS = 28;
const RIEUL = 8;
const DIGITS = "영일이삼사오육칠팔구";

function finalOf(word: Word): number {
  const last = `${word}`.at(-1)!;
  return ((DIGITS[Number(last)] ?? last).charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
}

export const topic = (word: Word): string => `${word}${finalOf(word) ? "은" : "는"}`;
export const subject = (word: Word): string => `${word}${finalOf(word) ? "이" : "가"}`;
export const object = (word: Word): string => `${word}${finalOf(word) ? "을" : "를"}`;
export const along = (word: Word): string => `${word}${finalOf(word) ? "과" : "와"}`;
export const by = (word: Word): string => `${word}${[0, RIEUL].includes(finalOf(word)) ? "로" : "으로"}`;
