import { counter } from "../plural.ts";

const count = counter("en");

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
      },
      colleague: {
        title: "Share with another adult",
      },
      desk: {
        next: "Someone else’s turn",
        back: "Back to my day",
        mine: "My day",
        gamesLater: "The games open after today’s practice.",
        noGames: "The games are turned off just now.",
      },
      pupilCount: (children: number): string => count(children, { one: "# child", other: "# children" }),
    },
    classes: {
      pupil: {
        handedIn: "Your answers are saved.",
      },
      results: {
        pupils: "Children",
      },
      settings: {
        delete: "Delete the family’s data",
      },
    },
  },
};
