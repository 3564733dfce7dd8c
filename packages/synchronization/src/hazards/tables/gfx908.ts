// The wait states of gfx908, whose matrix instructions have their results in AGPRs.

import { Caveat, type HazardRule } from "../hazard-rule.ts";
import { matchMnemonic, MFMA, uniteClasses, VMEM_OR_DS } from "../instruction-classes.ts";
import { AGPRS, matchAny, matchRead, matchWrite, VGPRS } from "../patterns.ts";
import { defineWaitStateSource, GFX9_RULES, VALU_EXEC_WRITE, VALU_VECTOR_WRITE } from "./gfx6-to-gfx9.ts";
import { matchAccumulatorRead, matchFactorRead, MFMA_ACCUMULATOR_READ, MFMA_RESULT } from "./matrix-operands.ts";

const AGPR_READ = matchMnemonic("v_accvgpr_read", /^v_accvgpr_read/);
const AGPR_WRITE = matchMnemonic("v_accvgpr_write", /^v_accvgpr_write/);
const MFMA_OR_AGPR_WRITE = uniteClasses("an MFMA instruction or v_accvgpr_write", MFMA, AGPR_WRITE);
const AGPR_WRITE_RESULT = defineWaitStateSource(matchWrite(AGPR_WRITE, AGPRS));

export const GFX908_RULES: readonly HazardRule[] = [
  ...GFX9_RULES,
  { source: VALU_EXEC_WRITE, consumer: matchAny(MFMA_OR_AGPR_WRITE), distance: 4 },
  { source: VALU_VECTOR_WRITE, consumer: matchRead(MFMA_OR_AGPR_WRITE, VGPRS), distance: 2 },

  {
    source: MFMA_RESULT,
    consumer: matchAccumulatorRead(MFMA),
    distance: 2,
    appliesTo: ({ isSameTuple }) => !isSameTuple,
  },
  { source: MFMA_RESULT, consumer: matchFactorRead(MFMA), distance: 4 },
  { source: MFMA_RESULT, consumer: matchRead(AGPR_READ, AGPRS), distance: { 2: 4, 8: 10, 16: 18 } },
  { source: MFMA_RESULT, consumer: matchWrite(AGPR_WRITE, AGPRS), distance: { 2: 1, 8: 7, 16: 15 } },
  { source: MFMA_ACCUMULATOR_READ, consumer: matchWrite(AGPR_WRITE, AGPRS), distance: { 8: 5, 16: 13 } },

  { source: AGPR_WRITE_RESULT, consumer: matchAccumulatorRead(MFMA), distance: 1 },
  { source: AGPR_WRITE_RESULT, consumer: matchFactorRead(MFMA), distance: 3 },
  { source: AGPR_WRITE_RESULT, consumer: matchRead(AGPR_READ, AGPRS), distance: 3 },
  { source: AGPR_WRITE_RESULT, consumer: matchWrite(AGPR_WRITE, AGPRS), distance: 3, caveat: Caveat.llvmOnly },

  {
    source: defineWaitStateSource(matchWrite(AGPR_READ, VGPRS)),
    consumer: matchRead(VMEM_OR_DS, VGPRS),
    distance: 2,
    caveat: Caveat.omittedByAmd,
  },
  {
    source: {
      ...defineWaitStateSource(matchAny(uniteClasses("an AGPR move", AGPR_READ, AGPR_WRITE))),
      after: { source: VALU_VECTOR_WRITE, continuation: "carry" },
    },
    consumer: matchRead(VMEM_OR_DS, VGPRS),
    distance: 2,
    caveat: Caveat.llvmOnly,
  },
];
