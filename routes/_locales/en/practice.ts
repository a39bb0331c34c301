import { counter } from "../plural.ts";

const count = counter("en");

export const practice = {
  operators: {
    add: "Addition facts",
    subtract: "Subtraction facts",
    multiply: "Multiplication facts",
    divide: "Division facts",
  },
  mastery: {
    new: "Not tried",
    learning: "Learning",
    known: "Nearly there",
    mastered: "Mastered",
  },
  mastered: (mastered: number, total: number): string => `${mastered} of ${total} mastered`,
  toWorkOn: "Facts to work on",
  today: {
    title: "Today",
    first: "Five minutes a day. Your first round finds out what you already know.",
    intro: "About five minutes, with questions picked for you.",
    done: "Today’s round is done. See you tomorrow!",
    again: "One more round",
    round: "Today’s round",
    howOld: "How old are you?",
  },
  round: {
    pause: "Take a break",
    progress: "How far through the round",
    slow: "Yes! It will come again:",
    notQuite: (typed: string): string => `It isn’t ${typed}.`,
    typeIt: "Follow the steps, then enter the answer.",
    notThat: "Not that one. Have a look, then try again.",
  },
  gains: {
    title: "That’s today done!",
    comeBack: "Come back tomorrow. A little each day makes it stick.",
    moreTime: "Would you like more time for each answer?",
    mastered: (learnt: number): string => `You have learnt ${learnt} more`,
    learnt: (facts: number): string => `You know ${count(facts, { one: "# more sum", other: "# more sums" })}`,
    worked: (things: number): string => `You worked on ${count(things, { one: "# thing", other: "# things" })}`,
  },
  progress: {
    title: "My progress",
    practise: "Practise",
    thisWeek: "This week",
    practised: "Practised",
    daysSince: (days: number, date: string): string =>
      `${count(days, { one: "# day", other: "# days" })} of practice since ${date}`,
    howSkills: (streak: number): string => `A skill has no clock: it takes ${streak} right in a row, on two days.`,
    squares:
      "7 × 8 and 8 × 7 are one fact with two squares, so 66 facts fill 121 squares, and 55 fill 100. The square for 7 and 8 also stands for 56 ÷ 7 and 56 ÷ 8, or 15 − 7 and 15 − 8.",
    facts: "My sums and times tables",
    masteredByWeek: "Sums mastered, week by week",
    placed: "A sum that is far too easy for you may never be asked, and its square stays empty.",
    how: (seconds: number): string =>
      `Get a fact right${
        seconds ? ` within ${seconds} seconds` : ""
      }, and it is nearly there. Do that again on a later day, and it gets its tick. After a miss it takes an extra day.`,
  },
  report: {
    open: "Report for a parent",
    title: "Practice report",
    help: "To help at home, ask two or three facts aloud now and then, and ask how they were worked out.",
  },
  settings: {
    title: "Choose what to practise",
    quick: "A quick answer takes at most",
    noClock: "No clock",
    facts: "Facts",
    nothing: "Tick at least one kind of fact, or a skill.",
    zone: "Time zone",
    save: "Save",
    withYear: "Mix in the skills of my school year",
    quickHint: "Quick answers get a tick. Slower ones are still right, and come back sooner.",
  },
  keypad: {
    erase: "Erase",
    minus: "Minus",
    slash: "Fraction line",
    space: "Space",
    point: "Decimal point",
  },
  check: {
    title: "Tables check",
    intro: (warmUps: number, questions: number, seconds: number, pause: number): string =>
      `${warmUps} practice questions, then ${questions} from the tables of 2 to 12. You have ${seconds} seconds for each, with a ${pause}-second pause between. What you have typed when time ends counts.`,
    unofficial:
      "This is an unofficial rehearsal of England’s multiplication tables check. It has no link with the Department for Education, and there is no pass mark.",
    needsScript: "The check needs JavaScript for its clock. Today’s practice works without it.",
    warmUp: (number: number, total: number): string => `Practice question ${number} of ${total}`,
    question: (number: number, total: number): string => `Question ${number} of ${total}`,
    wait: "Get ready…",
    enter: "Enter",
    ready: (questions: number): string => `That was the practice. The next ${questions} questions count.`,
    begin: "Start the check",
    finished: "You have finished. Keep this page open until your result shows.",
    again: "Another check",
  },
  map: {
    title: (year: string): string => `My map: ${year}`,
    next: "Up next",
    others: "Other skills",
    needsAge: "Say how old you are, and get a map of your year.",
  },
};
