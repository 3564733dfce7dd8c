import type { Field } from "../../forms/bits.ts";
import type { Encoding, EncodingGroup, ItemHandler } from "../../forms/encoding.ts";
import { addLiteralOperand } from "../../syntax/value-operand.ts";
import { addHardwareRegisterOperand } from "./hardware-register.ts";
import { addBranchOperand, addGprIndexOperand, addInteger32Operand, addIntegerOperand } from "./immediates.ts";
import { addMessageOperand } from "./message.ts";
import { addVersionOperand } from "./version.ts";
import { addDelayOperand, addDependencyCounterOperand, addWaitCountOperand } from "./waits.ts";

const ITEM_HANDLERS: Readonly<Record<string, ItemHandler>> = {
  branch: addBranchOperand,
  constant: addLiteralOperand,
  delay: addDelayOperand,
  depctr: addDependencyCounterOperand,
  gpr_idx: addGprIndexOperand,
  hwreg: addHardwareRegisterOperand,
  integer: addIntegerOperand,
  integer32: addInteger32Operand,
  sendmsg: addMessageOperand,
  version: addVersionOperand,
  waitcnt: addWaitCountOperand,
};

const ssrc0: Field = [0, 8];
const ssrc1: Field = [8, 8];
const sdst: Field = [16, 7];
const simm16: Field = [0, 16];

function defineEncoding(name: string, mask: number, value: number, fields: Encoding["fields"]): Encoding {
  const literalFields = Object.values(fields).filter((field) => field === ssrc0 || field === ssrc1);
  return { name, wordCount: 1, mask, value, fields, literalFields, itemHandlers: ITEM_HANDLERS };
}

/** The same on every processor. Each encoding occupies the highest opcodes of SOPK or SOP2, so those come last. */
export const SCALAR_ENCODINGS: readonly Encoding[] = [
  defineEncoding("sop1", 0xff800000, 0xbe800000, { op: [8, 8], sdst, ssrc0 }),
  defineEncoding("sopc", 0xff800000, 0xbf000000, { op: [16, 7], ssrc0, ssrc1 }),
  defineEncoding("sopp", 0xff800000, 0xbf800000, { op: [16, 7], simm16 }),
  defineEncoding("sopk", 0xf0000000, 0xb0000000, { op: [23, 5], sdst, simm16 }),
  defineEncoding("sop2", 0xc0000000, 0x80000000, { op: [23, 7], sdst, ssrc0, ssrc1 }),
];

/** The scalar ALU and program control instructions. Their tables also list each processor's registers and properties. */
export const SCALAR_GROUP: EncodingGroup = {
  getEncodings: () => SCALAR_ENCODINGS,
  tableLoaders: {
    gfx6: () => import("../../generated/scalar/gfx6.ts"),
    gfx7: () => import("../../generated/scalar/gfx7.ts"),
    gfx8: () => import("../../generated/scalar/gfx8.ts"),
    gfx9: () => import("../../generated/scalar/gfx9.ts"),
    gfx10: () => import("../../generated/scalar/gfx10.ts"),
    gfx11: () => import("../../generated/scalar/gfx11.ts"),
    gfx12: () => import("../../generated/scalar/gfx12.ts"),
    gfx125: () => import("../../generated/scalar/gfx125.ts"),
  },
};
