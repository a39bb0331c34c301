import {
  type AngleFact,
  angleLabels,
  anglesOf,
  type FigureOf,
  NAMES,
  runOf,
} from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

const TOTALS: Record<string, string> = {
  corner: "A right angle is 90°.",
  line: "Angles on a straight line make 180°.",
  point: "Angles round a point make 360°.",
  triangle: "A triangle’s angles make 180°.",
  quadrilateral: "A quadrilateral’s angles make 360°.",
};

const GIVEN: Record<string, string> = {
  corner: "These angles make a right angle. ",
  line: "These angles lie on a straight line. ",
  crossing: "Two straight lines cross. ",
  isosceles: "The marked sides are equal. ",
};

const ANGLES: Record<string, string> = {
  acute: "It is smaller than a right angle, so it is acute.",
  rightAngle: "The corner of a square fits it exactly, so it is a right angle.",
  obtuse: "It is larger than a right angle and less than a straight line, so it is obtuse.",
  straight: "Its arms make a straight line, which is two right angles.",
  reflex: "It goes past a straight line, so it is reflex.",
};

const LINES: Record<string, string> = {
  horizontal: "A horizontal line goes straight across, like the horizon.",
  vertical: "A vertical line goes straight up and down.",
  slanting: "It goes both across and up, so it slants.",
  parallel: "Parallel lines stay the same distance apart, and never meet.",
  perpendicular: "Perpendicular lines meet at a right angle.",
  neitherWay: "If they go on far enough they meet, but not at a right angle.",
};

const WAYS = ["up", "right", "down", "left"];
const moveText = (right: number, up: number): string =>
  `${Math.abs(right)} ${WAYS[right < 0 ? 3 : 1]} and ${Math.abs(up)} ${WAYS[up < 0 ? 2 : 0]}`;
const armText = (arm: number): string =>
  arm % 180
    ? `crosses the outer scale ${arm % 10 || 10} degrees past ${arm - (arm % 10 || 10)}`
    : `lies along the base to the ${arm ? "right" : "left"}`;
const listed = (labels: (string | undefined)[]): string => labels.map((label) => label ?? "unmarked").join(", ");

export const angles = {
  skills: {
    "angle-kinds": [
      "Turns and angles",
      "Turns",
      "Comparing with a right angle",
      "Acute, right and obtuse",
      "Putting angles in order",
      "Straight and reflex angles",
    ],
    "measure-angle": ["Using a protractor", "To 10°", "To 5°", "Neither arm on 0"],
    "missing-angle": [
      "Missing angles",
      "Right angles and straight lines",
      "Round a point",
      "In a triangle",
      "Isosceles triangles and quadrilaterals",
    ],
    lines: [
      "Kinds of line",
      "Horizontal and vertical",
      "Parallel and perpendicular",
      "Finding the partner",
      "Parallel sides in shapes",
    ],
    coordinates: [
      "Coordinates",
      "Reading and finding points",
      "Moving a point",
      "Finishing a shape",
      "All four quadrants",
      "Moves and reflections in four quadrants",
    ],
  },
  sentences: {
    howFarTurned: (): string => "The arrow turns along the curve. How far does it turn?",
    besideRightAngle: (): string => "Compare the marked angle with a right angle. It is:",
    kindOfAngle: (): string => "What kind of angle is marked?",
    orderAngles: (): string => "Put the angles in order, smallest first.",
    readProtractor: (): string => "How large is the marked angle?",
    missingAngle: (fact: AngleFact): string => `${GIVEN[fact] ?? ""}Work out the angle with the question mark.`,
    postureOfLine: (): string => "Which word fits this line?",
    relationOfLines: (): string => "Which word fits these two lines?",
    partnerOfLine: (relation: string): string => `Which line is ${relation} to P?`,
    countParallels: (): string => "How many pairs of parallel sides does it have?",
    readPoint: (): string => "What are the coordinates of P?",
    findPoint: (x: number, y: number): string => `Which point is at (${x}, ${y})?`,
    movePoint: (right: number, up: number): string => `P moves ${moveText(right, up)}. Where is it then?`,
    describeMove: (): string => "Which move takes P to Q?",
    fourthCorner: (shape: string): string => `PQRS is a ${shape}. Where is S?`,
    reflectPoint: (axis: string): string => `P is reflected in the ${axis}-axis. Where is it then?`,
  },
  words: {
    quarterTurn: "a quarter turn",
    halfTurn: "a half turn",
    threeQuarterTurn: "three quarters of a turn",
    wholeTurn: "a whole turn",
    smallerAngle: "smaller",
    sameAngle: "the same",
    largerAngle: "larger",
    acute: "acute",
    rightAngle: "right",
    obtuse: "obtuse",
    straight: "straight",
    reflex: "reflex",
    horizontal: "horizontal",
    vertical: "vertical",
    slanting: "slanting",
    parallel: "parallel",
    perpendicular: "perpendicular",
    neitherWay: "neither",
  },
  figures: {
    angles: ({ angles }: FigureOf<"angles">): string =>
      angles.map(({ size }) => `An angle that opens ${size}°.`).join(" "),
    turn: ({ from, quarters }: FigureOf<"turn">): string =>
      `An arrow points ${WAYS[from]}. It turns ${quarters > 0 ? "clockwise" : "anticlockwise"} until it next points ${
        WAYS[(from + quarters + 4) % 4]
      }.`,
    protractor: ({ arms: [first, second] }: FigureOf<"protractor">): string =>
      `A protractor, whose outer scale runs from 0 on the left to 180 on the right. One arm ${
        armText(first)
      }. The other ${armText(second)}.`,
    fan: ({ sizes, labels }: FigureOf<"fan">): string =>
      `Angles side by side${sizes.reduce((sum, size) => sum + size) === 360 ? ", all the way round a point" : ""}: ${
        listed(angleLabels(sizes, labels))
      }.`,
    corners: ({ corners, labels }: FigureOf<"corners">): string =>
      `A ${corners.length === 3 ? "triangle" : "quadrilateral"}. Its angles are: ${
        listed(angleLabels(anglesOf(corners), labels))
      }.${labels.includes("none") ? " The two sides that meet at the last are marked as equal." : ""}`,
    segments: ({ ends }: FigureOf<"segments">): string =>
      `Squared paper. ${
        ends.map((line, at) => `${ends.length > 2 ? NAMES[at] : "A line"} goes ${moveText(...runOf(line))}.`).join(" ")
      }`,
    plane: ({ points }: FigureOf<"plane">): string =>
      `A grid with axes. From where they cross, ${
        points.map((point, at) => `${NAMES[at]} is ${moveText(...point)}`).join("; ")
      }.`,
  },
  steps: {
    countQuarters: (count: string): string =>
      `Follow the curve, and count the quarters: ${count}. Four make a whole turn.`,
    angleIs: (kind: string): string => ANGLES[kind]!,
    compareOpenings: (): string =>
      "Turn them so that one arm lies flat, and see how wide each opens. The arms’ length does not matter.",
    outerScale: (size: string): string =>
      `One arm is on the outer scale’s 0, so follow the outer scale to the other: ${size}°.`,
    innerScale: (size: string): string =>
      `One arm is on the inner scale’s 0, so follow the inner scale to the other: ${size}°.`,
    bothOnOneScale: (): string => "Read both arms on the same scale, and find the difference.",
    oppositeAngles: (size: string): string => `Where two lines cross, opposite angles are equal: ${size}°.`,
    knownAngles: (): string => "Add the angles that you know.",
    equalAngles: (): string => "The angles opposite the equal sides are equal.",
    anglesMake: (fact: string): string => TOTALS[fact]!,
    linesAre: (word: string): string => LINES[word]!,
    acrossThenUp: (x: string, y: string): string =>
      `From 0, go along the x-axis to ${x}, then up or down to ${y}: (${x}, ${y}).`,
    moveAcross: (): string => "Across, the first number changes.",
    moveUpOrDown: (): string => "Up or down, the second number changes.",
    sameMove: (): string => "Opposite sides match, so go from P to S as you go from Q to R.",
    acrossTheAxis: (): string => "Go straight to the axis, and just as far on the other side.",
  },
  slips: {
    otherWayRound: ["Turned the other way", "That is the turn the other way round. Follow the curve."],
    otherScale: [
      "The wrong scale of the protractor",
      "That comes from the other scale. Keep to one scale, from the first arm on.",
    ],
    notFromZero: ["Read one arm only", "Neither arm is on 0, so read both."],
    scaleBackwards: ["Counted along the scale the wrong way", "Check which way the numbers grow on your scale."],
    otherTotal: ["The wrong total of angles", "Check what these angles add up to: 90°, 180° or 360°."],
    uprightAndLevel: ["Horizontal and vertical swapped", "Horizontal lies flat, like the horizon. Vertical stands up."],
    parallelAndPerpendicular: [
      "Parallel and perpendicular swapped",
      "Parallel lines never meet. Perpendicular ones make a right angle.",
    ],
    sidesForPairs: ["Counted sides, not pairs", "Two parallel sides make one pair."],
    movedBackwards: ["Moved the wrong way", "The distance is right. Check each direction."],
    otherAxis: ["Reflected in the other axis", "The x-axis goes across, and the y-axis goes up."],
  },
} satisfies AreaWords;
