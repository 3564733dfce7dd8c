import type { Field } from "../../forms/bits.ts";
import type { Encoding } from "../../forms/encoding.ts";
import type { Generation } from "../../forms/generations.ts";

/** An encoding without its item handlers. The generated tables give the positions of the one-bit modifiers. */
export type Layout = Omit<Encoding, "itemHandlers">;

type Fields = Encoding["fields"];

/** `prefix` spells the leading bits of the first word in binary. A field called `opHigh` is the top bit of the opcode. */
function defineLayout(name: string, wordCount: number, prefix: string, fields: Fields): Layout {
  const shift = 32 - prefix.length;
  const value = (Number.parseInt(prefix, 2) << shift) >>> 0;
  const opcodeExtensions = fields["opHigh"] ? [fields["opHigh"]] : [];
  return { name, wordCount, mask: (-1 << shift) >>> 0, value, fields, opcodeExtensions, formSelector: fields["saddr"] };
}

const defineByteField = (bit: number): Field => [bit, 8];

const SMRD = defineLayout("smem", 1, "11000", {
  op: [22, 5],
  sdata: [15, 7],
  sbase: [9, 6],
  soffset: defineByteField(0),
  offset: defineByteField(0),
});

const defineSmem = (prefix: string, offsetWidth: number, fields: Fields = { op: defineByteField(18) }): Layout =>
  defineLayout("smem", 2, prefix, {
    ...fields,
    sdata: [6, 7],
    sbase: [0, 6],
    soffset: [57, 7],
    offset: [32, offsetWidth],
  });

/** Before gfx10, a register offset without an immediate offset is stored in the field of the immediate. */
const defineGfx8Smem = (offsetWidth: number): Layout => ({
  ...defineSmem("110000", offsetWidth, { op: defineByteField(18), soleOffset: [32, 7] }),
  // The IMM bit, which is set if the instruction has an immediate offset.
  formSelector: [17, 1],
});

const defineDs = (opcodeBit: number): Layout =>
  defineLayout("ds", 2, "110110", {
    op: defineByteField(opcodeBit),
    vaddr: defineByteField(32),
    vdata: defineByteField(40),
    vdata1: defineByteField(48),
    vdst: defineByteField(56),
    offset: [0, 16],
    offset0: defineByteField(0),
    offset1: defineByteField(8),
  });

const BUFFER_FIELDS = {
  vaddr: defineByteField(32),
  vdata: defineByteField(40),
  srsrc: [48, 5],
  soffset: defineByteField(56),
  offset: [0, 12],
} as const;

const defineBufferLayouts = (opcodeWidth: number, typedOpcodeFields: Fields): Layout[] => [
  { ...defineLayout("mubuf", 2, "111000", { op: defineByteField(18), ...BUFFER_FIELDS }), opcodeWidth },
  defineLayout("mtbuf", 2, "111010", { ...typedOpcodeFields, ...BUFFER_FIELDS, format: [19, 7] }),
];

const VBUFFER = defineLayout("vbuffer", 3, "110001", {
  op: defineByteField(14),
  vaddr: defineByteField(64),
  vdata: defineByteField(32),
  srsrc: [41, 7],
  soffset: [0, 7],
  offset: [72, 24],
  format: [55, 7],
  scope: [50, 2],
  th: [52, 3],
});

const FLAT_FIELDS = {
  op: [18, 7],
  vaddr: defineByteField(32),
  vdata: defineByteField(40),
  vdst: defineByteField(56),
} as const;

/** Splits `layout` into the flat, scratch and global layouts, which the two bits at `bit` select. */
function splitBySegment(layout: Layout, bit: number): Layout[] {
  const mask = (layout.mask | (3 << bit)) >>> 0;
  return ["flat", "scratch", "global"].map((name, segment) => ({
    ...layout,
    name,
    mask,
    value: layout.value + segment * 2 ** bit,
  }));
}

const defineFlatLayouts = (segmentBit: number, offsetWidth: number): Layout[] =>
  splitBySegment(
    defineLayout("flat", 2, "110111", { ...FLAT_FIELDS, saddr: [48, 7], offset: [0, offsetWidth] }),
    segmentBit,
  );

const GFX12_FLAT_LAYOUTS = splitBySegment(
  defineLayout("flat", 3, "111011", {
    op: defineByteField(14),
    vaddr: defineByteField(64),
    vdata: defineByteField(55),
    vdst: defineByteField(32),
    saddr: [0, 7],
    offset: [72, 24],
    scope: [50, 2],
    th: [52, 3],
  }),
  24,
);

const defineMimg = (fields: Fields): Layout =>
  defineLayout("mimg", 2, "111100", {
    vaddr: defineByteField(32),
    vdata: defineByteField(40),
    srsrc: [48, 5],
    ssamp: [53, 5],
    dmask: [8, 4],
    ...fields,
  });

const VIMAGE_FIELDS = {
  op: defineByteField(14),
  vaddr: defineByteField(64),
  vdata: defineByteField(32),
  srsrc: [41, 7],
  dmask: [22, 4],
  dim: [0, 3],
  scope: [50, 2],
  th: [52, 3],
} as const;

const TENSOR = defineLayout("tensor", 3, "110100", {
  op: defineByteField(14),
  sgroup0: [64, 7],
  sgroup1: [72, 7],
  sgroup2: [80, 7],
  sgroup3: [88, 7],
  scope: [50, 2],
  th: [52, 3],
});

/** Exports have no opcode field, so an unused bit serves as one. */
const defineExport = (prefix: string): Layout => ({
  ...defineLayout("exp", 2, prefix, { op: [25, 1], enabled: [0, 4], target: [4, 6] }),
  opcodeWidth: 0,
});

const defineVintrp = (prefix: string): Layout =>
  defineLayout("vintrp", 1, prefix, {
    op: [16, 2],
    vdst: defineByteField(18),
    vsrc: defineByteField(0),
    channel: [8, 2],
    attribute: [10, 6],
  });

const VOP3_SOURCES = { vdst: defineByteField(0), src0: [32, 9], src1: [41, 9], src2: [50, 9] } as const;

/** The VOP3 forms of the interpolation instructions store the attribute in the field of the first source. */
const defineVop3Vintrp = (prefix: string): Layout =>
  defineLayout("vintrp_e64", 2, prefix, { op: [16, 10], ...VOP3_SOURCES, attribute: [32, 6], channel: [38, 2] });

const VINTERP = defineLayout("vinterp", 2, "11001101", { op: [16, 7], ...VOP3_SOURCES, wait_exp: [8, 3] });

const LDSDIR = defineLayout("ldsdir", 1, "11001110", {
  op: [20, 2],
  vdst: defineByteField(0),
  channel: [8, 2],
  attribute: [10, 6],
  wait_vdst: [16, 4],
  wait_va_vdst: [16, 4],
  wait_vm_vsrc: [23, 1],
});

const GFX6_LAYOUTS = [
  SMRD,
  defineDs(18),
  ...defineBufferLayouts(7, { op: [16, 3] }),
  defineMimg({ op: [18, 7] }),
  defineExport("111110"),
  defineVintrp("110010"),
];

const GFX8_LAYOUTS = [
  defineDs(17),
  ...defineBufferLayouts(7, { op: [15, 4] }),
  defineMimg({ op: [18, 7], opHigh: [0, 1] }),
  defineExport("110001"),
  defineVintrp("110101"),
  defineVop3Vintrp("110100"),
];

const UNSEGMENTED_FLAT = defineLayout("flat", 2, "110111", FLAT_FIELDS);

const GFX12_MEMORY_LAYOUTS = [
  defineSmem("111101", 24, { op: [13, 6], scope: [21, 2], th: [23, 2] }),
  defineDs(18),
  VBUFFER,
  ...GFX12_FLAT_LAYOUTS,
];

const GFX12_LAYOUTS = [
  ...GFX12_MEMORY_LAYOUTS,
  defineLayout("vimage", 3, "110100", VIMAGE_FIELDS),
  defineLayout("vsample", 3, "111001", { ...VIMAGE_FIELDS, ssamp: [55, 7] }),
  defineExport("111110"),
  VINTERP,
  LDSDIR,
];

export const MEMORY_LAYOUTS: Readonly<Record<Generation, readonly Layout[]>> = {
  gfx6: GFX6_LAYOUTS,
  gfx7: [...GFX6_LAYOUTS, UNSEGMENTED_FLAT],
  gfx8: [defineGfx8Smem(20), ...GFX8_LAYOUTS, UNSEGMENTED_FLAT],
  gfx9: [defineGfx8Smem(21), ...GFX8_LAYOUTS, ...defineFlatLayouts(14, 13)],
  gfx10: [
    defineSmem("111101", 21),
    defineDs(18),
    ...defineBufferLayouts(8, { op: [16, 3], opHigh: [53, 1] }),
    ...defineFlatLayouts(14, 12),
    defineMimg({ op: [18, 7], opHigh: [0, 1], dim: [3, 3], nsa: [1, 2] }),
    defineExport("111110"),
    defineVintrp("110010"),
    defineVop3Vintrp("110101"),
  ],
  gfx11: [
    defineSmem("111101", 21),
    defineDs(18),
    ...defineBufferLayouts(8, { op: [15, 4] }),
    ...defineFlatLayouts(16, 13),
    defineMimg({ op: defineByteField(18), ssamp: [58, 5], dim: [2, 3], nsa: [0, 1] }),
    defineExport("111110"),
    VINTERP,
    LDSDIR,
  ],
  gfx12: GFX12_LAYOUTS,
  gfx125: [...GFX12_MEMORY_LAYOUTS, TENSOR],
};
