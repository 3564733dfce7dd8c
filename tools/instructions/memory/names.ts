// Derives the memory mnemonics, and the names of buffer formats and export targets, from llvm-mc.

import { memoize } from "@hsaco/core";
import { MEMORY_LAYOUTS } from "../../../packages/instructions/src/encodings/memory/layouts.ts";
import { listIndices } from "../indices.ts";
import { readDocumentedMnemonics, getMnemonic } from "../mnemonics.ts";
import { getLlvmMcClient } from "../llvm-mc-client.ts";
import { createNamedValueEntries, type Entry } from "../table-writer.ts";
import { hasDisassembler, REPRESENTATIVES, type Target } from "../targets.ts";
import { readField, createWords } from "../words.ts";

const MEMORY_MNEMONIC = /^(s|ds|lds|t?buffer|flat|global|scratch|cluster|tensor|image|v_interp)_|^bvh|^exp/;

/** The mnemonics that neither the syntax pages list nor the opcode sweep finds. Most are aliases. */
const UNDOCUMENTED_MNEMONICS =
  `tensor_load_to_lds tensor_store_from_lds buffer_wbinvl1_sc image_atomic_rsub v_interp_p2_new_f32
  bvh_intersect_ray bvh64_intersect_ray bvh8_intersect_ray bvh_dual_intersect_ray flat_atomic_csub_u32
  image_atomic_min_num_flt image_atomic_max_num_flt ds_subrev_u32 ds_subrev_u64 ds_subrev_rtn_u32 ds_subrev_rtn_u64
  ds_load_tr_b64 ds_load_tr_b128 ds_load_b64_tr_b4 ds_load_b64_tr_b8 ds_load_b96_tr_b6 ds_load_b128_tr_b16
  global_load_b64_tr_b4 global_load_b64_tr_b8 global_load_b96_tr_b6 global_load_b128_tr_b16`.split(/\s+/);

/** Field values to try with each opcode, since some opcodes do not disassemble if all fields are zero. */
const FIELD_SETTINGS: readonly Record<string, number>[] = [
  {},
  { saddr: 124 },
  { saddr: 125 },
  { saddr: 127 },
  { dmask: 1 },
  { opHigh: 1 },
  { opHigh: 1, dmask: 1 },
];

/** The bits that hold `gds`, `lds` or `glc` in some encoding. */
const FLAG_BITS = [13, 14, 16, 17];

export const collectCandidateMnemonics = memoize<void, Promise<string[]>>(async () => {
  const disassembleOpcodeSweep = (target: Target): Promise<string[]> =>
    getLlvmMcClient(target).disassemble(
      MEMORY_LAYOUTS[target.generation].flatMap((layout) =>
        listIndices(1 << layout.fields.op[1]).flatMap((op) => {
          const settings = FIELD_SETTINGS.filter((values) =>
            Object.keys(values).every((name) => name in layout.fields),
          );
          const lists = settings.map((values) => createWords(layout, { op, ...values }, 1));
          const [defaultList] = lists;
          return [...lists, ...FLAG_BITS.map((bit) => defaultList!.with(0, (defaultList![0]! | (1 << bit)) >>> 0))];
        }),
      ),
    );
  const texts = await Promise.all(REPRESENTATIVES.filter(hasDisassembler).map(disassembleOpcodeSweep));
  const sweptMnemonics = new Set(texts.flat().map(getMnemonic));
  // Documented s_ mnemonics are skipped, because most belong to the scalar ALU.
  const documentedMnemonics = readDocumentedMnemonics().filter((name) => !name.startsWith("s_"));
  return [...sweptMnemonics, ...documentedMnemonics, ...UNDOCUMENTED_MNEMONICS].filter((name) =>
    MEMORY_MNEMONIC.test(name),
  );
});

const TYPED_LOAD = "tbuffer_load_format_x v0, off, s[0:3], s0";

/** Returns the name that llvm-mc prints for each buffer format, and the names of the default format, which it omits. */
const probePrintedFormats = memoize(async (target: Target): Promise<Entry[]> => {
  const results = await getLlvmMcClient(target).assembleWithText(
    listIndices(128).map((value) => `${TYPED_LOAD} format:${value}`),
  );
  const findPrintedNames = (pattern: RegExp, shift: number): [string, number][] =>
    results.flatMap(
      ({ text }, value) =>
        pattern
          .exec(text)
          ?.slice(1)
          .map((name): [string, number] => [name, value >> shift]) ?? [],
    );
  const unifiedFormats = findPrintedNames(/\[(BUF_FMT_\w+)\]/, 0);
  if (unifiedFormats.length > 0)
    return createNamedValueEntries("unified-formats", [["BUF_FMT_8_UNORM", 1], ...unifiedFormats]);
  return [
    ...createNamedValueEntries("data-formats", [
      ["BUF_DATA_FORMAT_8", 1],
      ...findPrintedNames(/\[(BUF_DATA_\w+)\]/, 0),
    ]),
    ...createNamedValueEntries("number-formats", [
      ["BUF_NUM_FORMAT_UNORM", 0],
      ...findPrintedNames(/\[(BUF_NUM_\w+)\]/, 4),
    ]),
  ];
});

async function createFormatEntries(target: Target): Promise<Entry[]> {
  const [load] = await getLlvmMcClient(target).assemble([TYPED_LOAD]);
  if (!load) return [];
  const entries = await probePrintedFormats(target);
  if (!entries[0]!.heading.includes("unified")) return entries;
  // A unified format may also be written as a data format and a number format.
  return [...entries, ...(await probePrintedFormats(REPRESENTATIVES.find(({ generation }) => generation === "gfx9")!))];
}

async function createExportEntries(target: Target): Promise<Entry[]> {
  const numberedTargets = Object.entries({ mrt: 8, pos: 5, dual_src_blend: 2, param: 32 });
  const names = [
    ...numberedTargets.flatMap(([name, count]) => listIndices(count).map((index) => name + index)),
    "mrtz",
    "null",
    "prim",
  ];
  const field = MEMORY_LAYOUTS[target.generation].find(({ name }) => name === "exp")?.fields["target"];
  const results = await getLlvmMcClient(target).assemble(names.map((name) => `exp ${name} off, off, off, off`));
  return createNamedValueEntries(
    "export-targets",
    results.flatMap((words, index) => (words ? [[names[index]!, readField(words, field!)] as const] : [])),
  );
}

export async function createNameEntries(target: Target): Promise<Entry[]> {
  return (await Promise.all([createFormatEntries(target), createExportEntries(target)])).flat();
}
