// What a memory instruction does with its data, beyond its `MemoryAccessDesc`. Only execution needs these properties,
// so they are not stored in the description.

import { type InstructionDesc, InstructionFlag, type ValueType } from "./instruction-desc.ts";
import { findValue, type MnemonicTable } from "./mnemonic-table.ts";
import { getMemoryDataType } from "./value-types.ts";

/** The function that an atomic instruction applies to the value in memory. */
export type AtomicOperation =
  | "exchange"
  | "compareExchange"
  | "conditionalExchange"
  | "add"
  | "subtract"
  | "reverseSubtract"
  | "subtractClamp"
  | "conditionalSubtract"
  | "increment"
  | "decrement"
  | "wrap"
  | "minimum"
  | "maximum"
  | "and"
  | "or"
  | "xor"
  | "maskOr";

/**
 * How the lanes' addresses and data are related.
 *
 * - `plain`: each lane transfers consecutive bytes at its address.
 * - `pair`, `pairStride64`: each lane accesses two addresses, whose offsets count elements or multiples of 64 elements.
 * - `laneIndexed`: the address of a lane is a uniform base plus 4 times its index.
 * - `formatted`: the data is converted from or to a buffer format.
 * - `transposed`: the loaded elements are exchanged between lanes.
 * - `block`: M0 selects the registers to transfer.
 * - `append`, `consume`: the number of active lanes is added to or subtracted from one counter.
 * - `swizzle`, `permute`, `backwardPermute`, `backwardPermuteInactive`: data moves between lanes, without memory.
 * - `clock`, `waveIndex`: a scalar register receives the time, or the wave's index in its work-group.
 * - `special`: any other, such as ray tracing and graphics instructions.
 */
export type MemoryPattern =
  | "plain"
  | "pair"
  | "pairStride64"
  | "laneIndexed"
  | "formatted"
  | "transposed"
  | "block"
  | "append"
  | "consume"
  | "swizzle"
  | "permute"
  | "backwardPermute"
  | "backwardPermuteInactive"
  | "clock"
  | "waveIndex"
  | "special";

export interface MemoryOperation {
  readonly pattern: MemoryPattern;
  /** The type of the value in memory; that of one element if `pattern` is `transposed`. */
  readonly type: ValueType;
  /** The half of the register that a `d16` instruction loads or stores. */
  readonly half: "low" | "high" | undefined;
  /** The number of components that a `formatted` instruction transfers, or of words that a load into LDS does. */
  readonly componentCount: number;
  readonly atomicOperation: AtomicOperation | undefined;
  /** True if the first data operand of a `compareExchange` is the comparand, and the second the new value. */
  readonly isComparandFirst: boolean;
}

const PATTERNS: MnemonicTable<MemoryPattern> = [
  [/_src2_|_gws_|_gs_reg_|_ordered_|_bvh|^image_|^tensor_|^exp|^l?ds_(direct|param)_|^s_scratch_/, "special"],
  [/_addtid/, "laneIndexed"],
  [/_format_/, "formatted"],
  [/_tr_/, "transposed"],
  [/_block$/, "block"],
  [/^ds_append/, "append"],
  [/^ds_consume/, "consume"],
  [/^ds_swizzle/, "swizzle"],
  [/^ds_permute/, "permute"],
  [/^ds_bpermute_fi/, "backwardPermuteInactive"],
  [/^ds_bpermute/, "backwardPermute"],
  [/^s_mem(real)?time/, "clock"],
  [/^s_get_waveid/, "waveIndex"],
];

const ATOMIC_OPERATIONS: MnemonicTable<AtomicOperation> = [
  [/_(f?cmpswap|cmpst)/, "compareExchange"],
  [/_condxchg/, "conditionalExchange"],
  [/_swap|xchg/, "exchange"],
  [/_(rsub|subrev)_/, "reverseSubtract"],
  [/_(csub|sub_clamp)/, "subtractClamp"],
  [/_cond_sub/, "conditionalSubtract"],
  [/_sub/, "subtract"],
  [/_add/, "add"],
  [/_inc/, "increment"],
  [/_dec/, "decrement"],
  [/_wrap/, "wrap"],
  [/_[suf]?min/, "minimum"],
  [/_[suf]?max/, "maximum"],
  [/_and/, "and"],
  [/_or/, "or"],
  [/_xor/, "xor"],
  [/_mskor/, "maskOr"],
];

const TRANSPOSED_TYPES: MnemonicTable<ValueType> = [
  [/_tr_(b16|b128)$/, "u16"],
  [/_tr_(b8|b64)$/, "u8"],
  [/_tr_b4$/, "u4"],
];

function countComponents(mnemonic: string): number {
  return /_(xy?z?w?)$/.exec(mnemonic)?.[1]!.length ?? Number(/_dwordx(\d)$/.exec(mnemonic)?.[1] ?? 1);
}

function getPattern({ mnemonic, flags }: InstructionDesc): MemoryPattern {
  if (flags & InstructionFlag.scalesOffsetsBy64) return "pairStride64";
  return flags & InstructionFlag.pairsOffsets ? "pair" : (findValue(PATTERNS, mnemonic) ?? "plain");
}

export function getMemoryOperation(desc: InstructionDesc): MemoryOperation {
  const { mnemonic, operation } = desc;
  return {
    pattern: getPattern(desc),
    type: findValue(TRANSPOSED_TYPES, mnemonic) ?? getMemoryDataType({ mnemonic }, { registerCount: 0 }).type,
    half: mnemonic.includes("_d16_hi") ? "high" : mnemonic.includes("_d16") ? "low" : undefined,
    componentCount: countComponents(mnemonic),
    atomicOperation: operation === "atomic" ? findValue(ATOMIC_OPERATIONS, mnemonic) : undefined,
    isComparandFirst: mnemonic.startsWith("ds_cmpst_"),
  };
}
