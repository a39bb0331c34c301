import { createHash } from "node:crypto";

/** Crockford's base 32: five bits a character, and no letter that looks like a digit. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** 100 bits: a link with such a token cannot be guessed. */
const LINK_TOKEN_LENGTH = 20;
const TOKEN_PATTERN = new RegExp(`^[${ALPHABET}]+$`);

/** Most pages need a token, and random bytes are much cheaper in bulk. */
const pool = new Uint8Array(4096);
let used = pool.length;

export function randomToken(length: number = LINK_TOKEN_LENGTH): string {
  if (used + length > pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return tokenOf(pool.subarray(used, used += length));
}

/** A token that follows from `parts`, and is as hard to guess as they are. */
export function deriveToken(parts: readonly string[], length: number = LINK_TOKEN_LENGTH): string {
  return tokenOf(createHash("sha256").update(JSON.stringify(parts)).digest().subarray(0, length));
}

/** Combines two tokens of one length. Doing it again with the same `mask` gives the first back. */
export function xorTokens(token: string, mask: string): string {
  return tokenOf(Uint8Array.from(token, (letter, at) => ALPHABET.indexOf(letter) ^ ALPHABET.indexOf(mask[at]!)));
}

function tokenOf(bytes: Uint8Array): string {
  return bytes.reduce((token, byte) => token + ALPHABET[byte % ALPHABET.length], "");
}

/** Check this before text from a visitor becomes part of a database key, which holds only 2 KiB. */
export function isToken(text: string | undefined, length: number = LINK_TOKEN_LENGTH): text is string {
  return text?.length === length && TOKEN_PATTERN.test(text);
}

/** Reads a token as a person typed it: any case, spaces or dashes, full-width forms, O for 0, and I or L for 1. */
export function tidyToken(typed: string): string {
  return typed.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}]/gu, "").replace(/O/g, "0").replace(/[IL]/g, "1");
}

/** What the database holds in place of a secret. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
