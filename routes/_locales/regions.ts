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
