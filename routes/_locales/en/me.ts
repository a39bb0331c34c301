export const me = {
  back: "Back to my page",
  draw: "Draw a nickname",
  redraw: "Draw another nickname",
  nothingYet: "Nothing saved yet",
  nothingYetNote: "Saved games, personal bests, quiz history and classes will show here.",
  notOnDevice: "That player is not on this device, so nothing was changed.",
  deviceFull: (most: number): string => `A device holds at most ${most} players. Remove one before adding another.`,
  inClass:
    "This player belongs to a class. Use your sign-in card on another device, and ask your teacher to erase your data.",
  done: {
    removed: "The player has left this device. Their recovery code brings them back.",
    replaced: "The new recovery code works now, and the old one does not.",
    recovered: "This player is now on this device, with everything they saved.",
  },
  players: {
    title: "Who is playing?",
    note: "If you share this device, give each person a player of their own, so that progress stays apart.",
    next: "Who plays next?",
    playing: "Playing now",
    add: "Add a player",
  },
  recovery: {
    sectionTitle: "Another device",
    title: "Recovery code",
    show: "Show my recovery code",
    how: (name: string): string =>
      `To play as ${name} on another device, scan this there, or type the code on My page.`,
    qr: "QR code of the recovery link",
    keepSecret: "Keep it to yourself: whoever has this code can see, change and delete everything this player has.",
    useTitle: "Add a player to this device",
    use: "Use the code",
    useNote: "A code from another device brings that player here.",
    badForm: (length: number): string =>
      `A recovery code has ${length} letters and digits. Check that none is missing.`,
    unknown: "No player has that code. Check each character; the player may also have been deleted.",
    removeTitle: "Leave this device",
    removeNote: "Nothing is deleted, but only the code above can bring this player back. Write it down first.",
    remove: "Remove this player from this device",
  },
  newCode: {
    offer: "Get a new code",
    title: "New recovery code",
    writeDown: "Write this code down, then press the button.",
    effect:
      "You keep everything that you have saved. The old code stops working, and your other devices will need the new one. If you have made class links, their secret results links stop too: My page still opens those classes.",
    use: "Use the new code",
  },
  data: {
    title: "Your data",
    note: "You can take a copy of everything stored for this player, or delete it.",
    none: "Nothing is stored about you.",
    whatIsStored: "What is stored, and for how long",
    download: "Download my data",
    delete: "Delete my data",
    confirmTitle: (name: string): string => `Delete everything of ${name}?`,
    confirmNote:
      "Saves, history, scores, replays, matches and classes go, on every device, and cannot be brought back. Other players on this device keep theirs.",
    deleted: (name: string): string => `${name} and all their data have been deleted.`,
    confirm: "Delete for good",
  },
};

export const privacy = {
  summary:
    "Recess has no accounts, ads or tracking, and loads nothing from any other site. Just looking stores nothing.",
  cookiesTitle: "Cookies",
  cookies: (days: number): string =>
    `When you first save something, a cookie gets a random code that stands for you. The site keeps only a fingerprint of that code. Another cookie holds your language, if you choose one, and one your time zone, once you do some maths. Each lasts ${days} days from when it was last set. A few others carry a word or a code from one page to the next, and last an hour at most.`,
  progressTitle: "Saves and progress",
  progress: (days: number): string =>
    `Your drawn nickname, saved games, personal bests and quiz history are kept for up to ${days} days after each was last changed. Only you can see your saves and history.`,
  matchesTitle: "Matches with a friend",
  matches: (days: number): string =>
    `A match holds two nicknames and the moves. Anyone with its link can watch. It goes after ${days} days without a move.`,
  scoresTitle: "Score tables",
  scores: (days: number): string =>
    `A ranked score and its replay are public under your drawn nickname, for up to ${days} days. Nobody can type a name there.`,
  classes: (days: number): string =>
    `The name that a pupil types, their answers and their time are shown to their teacher. They go when the teacher removes them, or with the quiz after ${days} days, unless the teacher keeps it as a class. Cookies say which pupil has the device, and whose paper on it is unfinished.`,
  deviceTitle: "On your device",
  device: "Your browser keeps game settings, answers not yet submitted and saves not yet sent.",
  deletedTitle: "Deleting and backups",
  backups: (least: number, most: number): string =>
    `The site makes a private backup on each day that it runs. What you delete stays in the older backups for ${least} more such days, or up to ${most} on a machine that is often off. On such a machine, things also expire about a week of use later than this page says.`,
  noBackups: "This site makes no daily backup of its own, so none holds what you delete.",
  logsTitle: "Logs",
  logs:
    "A failed request is logged with its time and kind, and with no address, cookie or link. Network addresses are counted in memory to limit abuse, and never stored. The company or school that hosts this site may keep logs and backups of its own.",
  controlTitle: "Your choice",
  control: "My page lets you download all of your data, or delete it at once.",
};
