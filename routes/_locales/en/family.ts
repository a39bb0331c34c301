import { counter } from "../plural.ts";

const count = counter("en");

const childCount = (children: number): string => count(children, { one: "# child", other: "# children" });

export const family = {
  title: "My family",
  intro:
    "Each child gets five minutes of practice a day that suits their age. They tap their name to play, with no PIN or code.",
  firstName: "First name",
  age: "Age",
  playsAs: "Plays here as",
  newPlayer: "Someone new",
  gamesAfter: "Keep the games for after practice",
  create: "Start",
  noAge: "Choose an age.",
  playerTwice: "Another child is that player already.",
  practised: "Practice this week",
  whoPlays: "Who is playing?",
  child: (place: number): string => `Child ${place}`,
  /** In a family, these take the place of a class's words. */
  instead: {
    term: {
      tabs: {
        work: "Week",
        marks: "Marks",
        pupils: "Children",
      },
      start: {
        className: "Name",
      },
      done: {
        created: "Your family is ready. Keep your link and PIN from the foot of this page.",
        removed: "The child’s name and work were erased.",
        replaced: "There is a new link and parent’s PIN. The old ones no longer work.",
      },
      pupils: {
        add: "Add children",
        remove: "Remove this child",
        about: "This child",
      },
      lock: {
        title: "For parents",
        why: "The children use this device, so your pages are locked.",
        pin: "Parent’s PIN",
        pupil: "Who is playing?",
        forgotten: "Forgotten it? Open your link on another device, and look under Settings.",
      },
      settings: {
        games: "The children may play the games",
        gameRules: {
          afterWork: "After today’s practice",
        },
        link: "Parent’s link",
        linkForAll: "Save this somewhere safe. Open it on another device, and the children can play there too.",
        pinHint: "Write it down. You need it once a child has played on this device.",
        data: "Your family’s data",
        replaceHow: "You get a new link and PIN. Every other device is shut out until the new link is opened there.",
        kept: (days: number): string => `It is kept for ${days} days after it was last used.`,
      },
      desk: {
        next: "Someone else’s turn",
        back: "Back to my day",
        mine: "My day",
        gamesLater: "The games open after today’s practice.",
        noGames: "The games are turned off just now.",
      },
      pupilCount: childCount,
      work: {
        practiceHint:
          "Five minutes a day until it is due, at each child’s own level. Tick any skills to add to their number facts.",
        ownLevel: "At each child’s own level",
        leaveOut: "Leave some children out",
        sample: "A sample. Each child gets their own questions, and sees the explanations as they hand in.",
        questionsFixed: "The questions can no longer be changed, since they are already the children’s own.",
        started: "A child has started meanwhile, so the questions stay. Save again to change the rest.",
        paperHint: "Give how many each child got right. Leave the others empty.",
        answersShown: "The children can see the answers.",
        answersHidden: "The children see only what was right or wrong.",
        levelsDiffer: "The children cannot have their own levels and the same questions. Untick one.",
        nothingMissed: "The children have no mistakes to follow up.",
      },
      marks: {
        skillsKey: "A skill shows a child’s last two marks in it together.",
        noHelp: "Nobody so far. This fills in as the children do their work and practise.",
      },
      week: {
        chosen: "Chosen children",
      },
      yearEnd: {
        moveUpHow: "Moving up makes each child a year older. They keep their practice and saved games.",
      },
      support: {
        hint: "It holds for all of their work.",
      },
      door: {
        nameHint: "A parent can open their link on this device. Then you just tap your name.",
      },
      pins: {
        mismatch: "That name and PIN do not go together. Ask a parent to open their link on this device.",
        classWait: (minutes: number): string => `There have been too many wrong tries. Try again in ${minutes} min.`,
      },
      errors: {
        tooMuchWork: (most: number): string => `There is room for ${most} pieces of work. Remove an old one first.`,
        nothingToCopy: "There is nothing that can be copied there.",
        noPupil: "That child is no longer here.",
        signedOut: "Go back, and tap your name first.",
      },
    },
    classes: {
      pupil: {
        handedIn: "Your answers are saved.",
      },
      results: {
        pupils: "Children",
        pupilCount: childCount,
      },
      settings: {
        delete: "Delete the family’s data",
      },
      errors: {
        attemptGone: "This quiz is no longer there. Tell a parent.",
      },
      share: {
        pages: "My family",
      },
    },
    shell: {
      signedOut: {
        why: "You have been signed out, because a parent took you off the list.",
        classGone: "Your family’s pages have been deleted.",
      },
    },
    me: {
      inClass: "This player belongs to your family. Ask a parent to set up another device, or to erase your data.",
      nothingYetNote: "Saved games, personal bests and quiz history will show here.",
    },
  },
};
