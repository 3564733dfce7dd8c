import { expect, test } from "vitest";
import { assembleCodeRange } from "./testing/code-range.ts";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { buildMachineFunction } from "./build-function.ts";
import { solveDataflow } from "./dataflow.ts";

const LABEL_COUNT = 24;

test.each(["forward", "backward"] as const)(
  "every order of visits gives the same %s fixed point",
  async (direction) => {
    const random = new Random(TEST_SEED);
    for (let graphIndex = 0; graphIndex < 20; graphIndex++) {
      const statements = Array.from({ length: LABEL_COUNT }, (_, index) => {
        const branch = random.nextInteger(0, 3) === 0 ? "s_branch" : "s_cbranch_scc0";
        return `label${index}:; ${branch} label${random.nextInteger(0, LABEL_COUNT)}`;
      });
      const source = `${statements.join("; ")}; label${LABEL_COUNT}:; s_endpgm`;
      const machineFunction = buildMachineFunction(await assembleCodeRange("gfx900", source));
      // The state is the set of blocks on any path to this one, as bits.
      const computeStates = (usesLayoutOrder: boolean, defersBackEdges = false) => {
        const result = solveDataflow(machineFunction, {
          direction,
          usesLayoutOrder,
          defersBackEdges,
          boundaryState: 0,
          join: (current, incoming) => current | incoming,
          transfer: ({ index }, state) => state | (1 << index),
        });
        return machineFunction.blocks.map((block) => [result.getStateBefore(block), result.getStateAfter(block)]);
      };
      expect(computeStates(false, true)).toEqual(computeStates(false));
      expect(computeStates(true)).toEqual(computeStates(false));
    }
  },
);
