// What differs between countries that share a language.

const CURRENCY_AREAS: Record<string, string[]> = {
  "£": ["GB", "GG", "IM", "JE"],
  "€": "AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK".split(" "),
  "¥": ["CN"],
};

/** The sign for a country's money, where that is not the dollar and has hundredths. */
export function currencyOf(region: string): string | undefined {
  return Object.keys(CURRENCY_AREAS).find((sign) => CURRENCY_AREAS[sign]!.includes(region));
}

/** The sign on a country's coins, where they have no hundredths and so cannot stand in sums such as 5.00 − 3.45. */
export const WHOLE_CURRENCIES: Partial<Record<string, string>> = { HU: "Ft", KR: "₩", TW: "NT$" };
