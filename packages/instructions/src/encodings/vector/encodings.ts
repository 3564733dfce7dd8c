import type { Field } from "../../forms/bits.ts";
import type { Encoding } from "../../forms/encoding.ts";
import type { Generation } from "../../forms/generations.ts";
import { DPP8_MARKER_VALUES } from "./dpp.ts";
import { addOppositeParityDestination, addSecondOperand } from "./dual-issue.ts";
import { VECTOR_ITEM_HANDLERS } from "./item-handlers.ts";
import { addSdwaCompareDestination } from "./operands.ts";

// Bit positions that vary between instructions, such as those of `neg` and `clamp`, are in the generated tables.

function defineEncoding(
  name: string,
  wordCount: number,
  mask: number,
  value: number,
  fields: Encoding["fields"],
): Encoding {
  const literalFields = Object.entries(fields)
    .filter(([fieldName, [, width]]) => fieldName.startsWith("src") && width === 9)
    .map(([, field]) => field);
  return { name, wordCount, mask, value, fields, literalFields, itemHandlers: VECTOR_ITEM_HANDLERS };
}

/** VOP1 and VOPC occupy the highest opcodes of VOP2, so they come first. */
const SHORT_ENCODINGS = [
  defineEncoding("vop1", 1, 0xfe000000, 0x7e000000, { op: [9, 8], vdst: [17, 8], src0: [0, 9] }),
  defineEncoding("vopc", 1, 0xfe000000, 0x7c000000, { op: [17, 8], src0: [0, 9], src1: [9, 8] }),
  defineEncoding("vop2", 1, 0x80000000, 0, { op: [25, 6], vdst: [17, 8], src0: [0, 9], src1: [9, 8] }),
];

const VOP3_SOURCES = { src0: [32, 9], src1: [41, 9], src2: [50, 9] } as const;

const defineVop3 = (value: number, op: Field): Encoding => ({
  ...defineEncoding("vop3", 2, 0xfc000000, value, { op, vdst: [0, 8], sdst: [8, 7], ...VOP3_SOURCES }),
  unprintedModifiers: { unprinted_abs: [8, 3], unprinted_op_sel: [11, 4], unprinted_neg: [61, 3] },
});

const defineVop3p = (mask: number, value: number, op: Field): Encoding =>
  defineEncoding("vop3p", 2, mask, value, { op, vdst: [0, 8], ...VOP3_SOURCES });

/** Defines the encoding of a VOP3P matrix instruction that is prefixed by the VOP3P instruction that loads its scales. */
function defineScaledVop3p(mask: number, value: number, op: Field): Encoding {
  const { src0: scale0, src1: scale1 } = VOP3_SOURCES;
  const fields = { op, vdst: [64, 8], src0: [96, 9], src1: [105, 9], src2: [114, 9], scale0, scale1 } as const;
  const opcodeEnd = op[0] + op[1];
  // The opcode of the prefix, and the identifying bits of the matrix instruction.
  const opcodeExtensions: Field[] = [
    [16, 16],
    [opcodeEnd, 96 - opcodeEnd],
  ];
  return { ...defineEncoding("vop3p-scale", 4, mask, value, fields), opcodeExtensions, isPrefixed: true };
}

/**
 * Defines the encoding that appends one word to `base`. That word holds the first source and `extensionFields`, and the
 * first source's original field holds `marker`.
 */
function defineExtension(
  base: Encoding,
  extensionName: string,
  markerMask: number,
  marker: number,
  extensionFields: Record<string, Field>,
): Encoding {
  const fields: Encoding["fields"] & Record<string, Field> = { ...base.fields, marker: [base.fields["src0"]![0], 2] };
  for (const [name, [firstBit, width]] of Object.entries<Field>({ src0: [0, 8], ...extensionFields }))
    Object.assign(fields, { [name]: [32 * base.wordCount + firstBit, width] });
  const identifyingBits =
    base.wordCount === 1
      ? { mask: base.mask | markerMask, value: base.value | marker }
      : { secondMask: markerMask, secondValue: marker };
  const name = `${base.name}-${extensionName}`;
  return { ...base, ...identifyingBits, name, wordCount: base.wordCount + 1, fields, literalFields: [] };
}

function defineSdwa(base: Encoding): Encoding {
  const destinationFields: Record<string, Field> =
    base.name === "vopc" ? { sdst: [8, 7], sd: [15, 1] } : { dst_sel: [8, 3], dst_unused: [11, 2] };
  return {
    ...defineExtension(base, "sdwa", 0x1ff, 0xf9, { ...destinationFields, src0_sel: [16, 3], src1_sel: [24, 3] }),
    itemHandlers: { ...VECTOR_ITEM_HANDLERS, sdst: addSdwaCompareDestination },
  };
}

const defineDpp16 = (base: Encoding): Encoding =>
  defineExtension(base, "dpp", 0x1ff, 0xfa, { dpp: [8, 9], bank_mask: [24, 4], row_mask: [28, 4] });

const defineDpp8 = (base: Encoding): Encoding => ({
  ...defineExtension(base, "dpp8", 0x1fc, 0xe9, { dpp8: [8, 24] }),
  markerValues: DPP8_MARKER_VALUES,
});

const SECOND_ITEM_HANDLERS = {
  ...VECTOR_ITEM_HANDLERS,
  vdst: addSecondOperand,
  src0: addSecondOperand,
  src1: addSecondOperand,
  src2: addSecondOperand,
  constant: addSecondOperand,
};

/** Defines a VOPD encoding as two: that of its first instruction, and the partial encoding of its second. */
function defineDualIssue(
  first: Encoding,
  secondFields: Encoding["fields"],
  itemHandlers = SECOND_ITEM_HANDLERS,
): Encoding[] {
  return [
    { ...first, literalFields: [first.fields["src0"]!, secondFields["src0"]!] },
    { ...first, name: `${first.name}-y`, fields: secondFields, itemHandlers, isPartial: true },
  ];
}

const DUAL_ISSUE_ENCODINGS = [
  ...defineDualIssue(
    defineEncoding("vopd", 2, 0xfc000000, 0xc8000000, {
      op: [22, 4],
      opy: [17, 5],
      vdst: [56, 8],
      src0: [0, 9],
      src1: [9, 8],
    }),
    { op: [17, 5], vdst: [49, 7], vdstx: [56, 8], src0: [32, 9], src1: [41, 8] },
    { ...SECOND_ITEM_HANDLERS, vdst: addOppositeParityDestination },
  ),
  ...defineDualIssue(
    defineEncoding("vopd3", 3, 0xff000000, 0xcf000000, {
      op: [18, 6],
      opy: [12, 6],
      vdst: [64, 8],
      src0: [0, 9],
      src1: [48, 8],
      src2: [56, 8],
    }),
    { op: [12, 6], vdst: [88, 8], src0: [32, 9], src1: [72, 8], src2: [80, 8] },
  ),
];

const createGfx6Encodings = (): Encoding[] => [...SHORT_ENCODINGS, defineVop3(0xd0000000, [17, 9])];

const createGfx8Encodings = (): Encoding[] => [
  ...SHORT_ENCODINGS,
  defineScaledVop3p(0xffff0000, 0xd3ac0000, [80, 7]),
  defineVop3p(0xff800000, 0xd3800000, [16, 7]),
  defineVop3(0xd0000000, [16, 10]),
  ...SHORT_ENCODINGS.map(defineSdwa),
  ...SHORT_ENCODINGS.map(defineDpp16),
];

function createGfx10Encodings(): Encoding[] {
  const longEncodings = [defineVop3p(0xff000000, 0xcc000000, [16, 8]), defineVop3(0xd4000000, [16, 10])];
  return [
    ...SHORT_ENCODINGS,
    defineScaledVop3p(0xfff00000, 0xcc300000, [80, 8]),
    ...longEncodings,
    ...SHORT_ENCODINGS.map(defineSdwa),
    ...[SHORT_ENCODINGS, longEncodings].flatMap((bases) => [...bases.map(defineDpp16), ...bases.map(defineDpp8)]),
    ...DUAL_ISSUE_ENCODINGS,
  ];
}

const ENCODING_FACTORIES: Readonly<Record<Generation, () => Encoding[]>> = {
  gfx6: createGfx6Encodings,
  gfx7: createGfx6Encodings,
  gfx8: createGfx8Encodings,
  gfx9: createGfx8Encodings,
  gfx10: createGfx10Encodings,
  gfx11: createGfx10Encodings,
  gfx12: createGfx10Encodings,
  gfx125: createGfx10Encodings,
};

/** Returns a superset of the vector encodings of `generation`. Those that a processor lacks have no rows in its tables. */
export const getVectorEncodings = (generation: Generation): readonly Encoding[] => ENCODING_FACTORIES[generation]();
