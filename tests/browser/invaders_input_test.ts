import golden from "../golden/invaders-v1.json" with { type: "json" };
import { describeInputFaults } from "../support/input_faults.ts";

describeInputFaults({
  path: "/shooter/invaders",
  position: (state) => state.cannonX,
  usedSpace: (state) => state.cannonReloadTicks > 0,
  letter: { code: "KeyA", worked: (state, before) => state.cannonX < before.cannonX },
  golden,
});
