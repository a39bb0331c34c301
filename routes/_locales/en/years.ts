/** By country: the age at which its first numbered year starts, its word for one, and the years before, latest first. */
const SCHOOLS: Record<string, [firstAge: number, word: string, before: string[]]> = {
  GB: [5, "Year", ["Reception"]],
  NZ: [5, "Year", []],
  AU: [6, "Year", ["Foundation"]],
};
const GRADES: typeof SCHOOLS[string] = [6, "Grade", ["Kindergarten", "Pre-K"]];

export const years = {
  /** The school year that children start at this age. */
  name(age: number, region: string): string {
    const [firstAge, word, before] = SCHOOLS[region] ?? GRADES;
    return age >= firstAge ? `${word} ${age - firstAge + 1}` : before[firstAge - age - 1] ?? "Preschool";
  },
  age: (age: number): string => `Age ${age}`,
};
