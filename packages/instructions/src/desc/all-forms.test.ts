// Checks the description of every form against properties that the encoding tables derive independently from llvm-mc.

import { expect, test } from "vitest";
import { loadCatalog } from "../forms/load-catalog.ts";
import { describeInstruction } from "./describe.ts";
import { getBitWidth } from "./value-types.ts";

const PROCESSORS = ["gfx600", "gfx803", "gfx908", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"];

test.each(PROCESSORS)("the operand types of %s fill their registers", async (name) => {
  const catalog = await loadCatalog(name);
  const { processor, wavefrontSize } = catalog;
  const mismatches = new Set<string>();
  for (const row of catalog.rows) {
    const { encoding, items } = row.shape;
    if (/dpp|sdwa/.test(encoding) || items.some((item) => item.name === "alias")) continue;
    const { mnemonic, operandSummaries: operands } = catalog.getForm(row);
    const desc = describeInstruction({ processor, wavefrontSize, mnemonic, encoding, operands, variant: 0 });
    for (const [index, { name: operandName, type, elementCount }] of desc.operands.entries()) {
      // The tables give every operand that is always the literal a width of 1.
      const registerCount = operandName === "constant" ? 0 : operands[index]!.registerCount;
      const bitWidth = type === "laneMask" ? wavefrontSize : getBitWidth(type);
      if (registerCount > 0 && bitWidth && Math.ceil((bitWidth * elementCount) / 32) !== registerCount)
        mismatches.add(`${mnemonic} ${operandName}: ${elementCount} of ${type} in ${registerCount} registers`);
    }
  }
  expect([...mismatches]).toEqual([]);
});
