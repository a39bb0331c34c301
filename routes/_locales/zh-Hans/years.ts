import type { Catalogue } from "../catalogues.ts";

export const years: Catalogue["years"] = {
  name: (age) => age >= 6 ? `${"一二三四五六七"[age - 6]}年级` : age === 5 ? "大班" : "中班",
  age: (age) => `${age} 岁`,
};
