import { describeInputFaults } from "../support/input_faults.ts";
import golden from "../golden/tetris-v1.json" with { type: "json" };

describeInputFaults({
  path: "/tetris",
  position: ({ piece }) => piece.x,
  usedSpace: ({ statistics }) => statistics.pieces > 0,
  letter: { code: "KeyZ", worked: ({ piece }) => piece.rotation === 3 },
  golden,
});
