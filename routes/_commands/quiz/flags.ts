import { Command, CommanderError } from "commander";
import {
  atLevel,
  DEFAULT_OPTIONS,
  highestLevel,
  isSkillChoice,
  OPERATORS,
  OPTION_LIMITS,
  type QuizOptions,
  type SkillChoice,
} from "../../../engines/maths/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import { LANGUAGES, matchLanguage } from "../../_locales/locale.ts";
import { type QuizEngineWords, quotable } from "../../_locales/quiz_wording.ts";
import { type Input, STANDARD_STREAM } from "./files.ts";
import { Failure, STATUS } from "./terminal.ts";

export interface GenerateRequest {
  readonly kind: "generate";
  readonly options: QuizOptions;
  /** If there are any, they decide the questions, and `options` only their number. */
  readonly skills: SkillChoice[];
  readonly seed?: number;
  readonly out: string;
  readonly answers: boolean;
}

export type Request =
  | GenerateRequest
  | { readonly kind: "help" | "skills" }
  | { readonly kind: "solve"; readonly file: Input; readonly decimals: boolean }
  | { readonly kind: "grade"; readonly questions: Input; readonly answers: Input };

/** A flag's value: absent with the flag, or `true` when the flag came without one. */
type Value<T = string> = T | true | undefined;

interface Flags {
  n: Value;
  m: Value<string[]>;
  o: Value;
  c?: true;
  b?: true;
  maxResult: Value;
  fractions?: true;
  skill: Value;
  level: Value;
  seed: Value;
  out: Value;
  answers?: boolean;
}

/** Values are declared optional, so that a missing one is ours to word, with what the flag accepts. */
const FLAGS = [
  "-n [N]",
  "-m [LO HI...]",
  "-o [K]",
  "-c",
  "-b",
  "--max-result [MAX]",
  "--fractions",
  "--skill [ID]",
  "--level [LEVEL]",
  "--seed [SEED]",
  "--out [FILE]",
  "--no-answers",
];

const KNOWN = [...FLAGS.map((flag) => flag.replace(/[[\].]/g, "")), "--help", "skills", "solve", "grade"].join(", ");

/** The flags that shape questions, which a skill does for itself. */
const OPTION_FLAGS = { m: "-m", o: "-o", c: "-c", b: "-b", maxResult: "--max-result", fractions: "--fractions" };

/** What the arguments ask for. Throws a `Failure` that names the first bad flag, in the user's language. */
export function readRequest(args: string[], words: QuizEngineWords): Request {
  const { command } = words;
  let request: Request = { kind: "help" };
  let usage = "";
  const program = new Command().exitOverride().configureOutput({ writeOut() {}, writeErr() {} })
    .enablePositionalOptions().showSuggestionAfterError(false).helpCommand(false)
    .hook("preSubcommand", (_, chosen) => void (usage = `${chosen.name()} ${chosen.usage()}`.trim()));
  for (const flag of FLAGS) program.option(flag);
  program.allowExcessArguments().action((flags: Flags) => {
    if (program.args[0] !== undefined) throw misuse(command.unknownFlag(quotable(program.args[0]), KNOWN));
    if (args.length === 0) {
      throw misuse(
        `${
          command.required("-n", command.wholeNumber(OPTION_LIMITS.count.least, OPTION_LIMITS.count.most))
        }\n\n${command.help}`,
      );
    }
    request = generateRequest(flags, words);
  });
  const subcommand = (name: string, form: string): Command =>
    program.command(name).usage(form).allowExcessArguments(false);
  subcommand("skills", " ").action(() => void (request = { kind: "skills" }));
  const reading = (name: string, form: string): Command =>
    subcommand(name, `${form} [--language CODE] [--sheet NAME]`).option("--language <CODE>").option("--sheet <NAME>");
  reading("solve <FILE>", "FILE [--decimals]").option("--decimals").action((name, { decimals = false, ...flags }) => {
    request = { kind: "solve", file: inputOf(name, flags, words), decimals };
  });
  reading("grade <QUESTIONS> <ANSWERS>", "QUESTIONS ANSWERS").action((questions, answers, flags) => {
    if (questions === STANDARD_STREAM && answers === STANDARD_STREAM) throw misuse(command.oneStandardInput);
    request = { kind: "grade", questions: inputOf(questions, flags, words), answers: inputOf(answers, flags, words) };
  });
  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const flag = error.code === "commander.unknownOption" && /'(.*)'/s.exec(error.message)![1];
    if (error.exitCode !== 0) {
      throw misuse(flag ? command.unknownFlag(quotable(flag), usage || KNOWN) : command.usage(usage));
    }
  }
  return request;
}

function inputOf(name: string, flags: { language?: string; sheet?: string }, { command }: QuizEngineWords): Input {
  const language = flags.language === undefined ? undefined : matchLanguage(flags.language);
  if (flags.language !== undefined && !language) {
    throw misuse(command.badValue("--language", LANGUAGES.join(", "), quotable(flags.language)));
  }
  return { name, language, sheet: flags.sheet };
}

function generateRequest(flags: Flags, { command }: QuizEngineWords): GenerateRequest {
  const refuse = (flag: string, accepts: string, value: Value): Failure => {
    if (value === undefined) return misuse(command.required(flag, accepts));
    return misuse(
      value === true ? command.missingValue(flag, accepts) : command.badValue(flag, accepts, quotable(value)),
    );
  };
  const whole = (flag: string, value: Value, limits: Limits): number => {
    if (!isWithin(value, limits)) throw refuse(flag, command.wholeNumber(limits.least, limits.most), value);
    return Number(value);
  };

  const count = whole("-n", flags.n, OPTION_LIMITS.count);
  const printing = (): Omit<GenerateRequest, "options" | "skills"> => {
    if (flags.out === true || flags.out === "") throw refuse("--out", command.fileName, true);
    const seed = flags.seed === undefined ? undefined : whole("--seed", flags.seed, { least: 0, most: MAX_SEED });
    return { kind: "generate", seed, out: flags.out ?? STANDARD_STREAM, answers: flags.answers ?? true };
  };
  if (flags.skill !== undefined) {
    const skills = `${flags.skill}`.split(",");
    if (!skills.every(isSkillChoice)) throw refuse("--skill", command.skillId, flags.skill);
    const other = Object.entries(OPTION_FLAGS).find(([name]) => name in flags);
    if (other) throw misuse(command.notWithSkill(other[1]));
    const limits = { least: 1, most: highestLevel(skills) };
    const level = flags.level === undefined ? undefined : whole("--level", flags.level, limits);
    return { ...printing(), options: { ...DEFAULT_OPTIONS, count }, skills: atLevel(skills, level) };
  }
  if (flags.level !== undefined) throw misuse(command.levelNeedsSkill);

  const range = Array.isArray(flags.m) ? flags.m : [];
  const [low = 0, high = 0] = range.map(Number);
  if (range.length !== 2 || !range.every((end) => isWithin(end, OPTION_LIMITS.low)) || low > high) {
    throw refuse(
      "-m",
      command.range(OPTION_LIMITS.low.least, OPTION_LIMITS.high.most),
      Array.isArray(flags.m) ? flags.m.join(" ") : flags.m,
    );
  }
  if (flags.fractions && low === high) throw misuse(command.fractionsNeedRoom);

  const options: QuizOptions = {
    ...DEFAULT_OPTIONS,
    count,
    low,
    high,
    operators: flags.c ? OPERATORS : ["add", "subtract"],
    maxOperators: whole("-o", flags.o ?? "1", OPTION_LIMITS.maxOperators),
    brackets: flags.b ?? false,
    maxResult: flags.maxResult === undefined
      ? undefined
      : whole("--max-result", flags.maxResult, OPTION_LIMITS.maxResult),
    fractions: flags.fractions ? "mixed" : "none",
  };
  return { ...printing(), options, skills: [] };
}

interface Limits {
  readonly least: number;
  readonly most: number;
}

function isWithin(value: Value, { least, most }: Limits): boolean {
  return typeof value === "string" && /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most;
}

function misuse(message: string): Failure {
  return new Failure(message, STATUS.badUsage);
}
