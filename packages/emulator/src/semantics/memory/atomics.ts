// Atomic operations. The lanes of a wave take effect in ascending order.

import { BFLOAT16, decodeFloat, encodeFloat, FLOAT16, type FloatFormat } from "@hsaco/core";
import type { AtomicOperation, ValueType } from "@hsaco/instructions";
import { UnsupportedError } from "../step.ts";
import type { Wave } from "../wave.ts";
import { createTransfer, type Transfer } from "./transfers.ts";

/** Computes the new value in memory. `extra` is the second data operand, such as the comparand. */
type Combine<Value> = (old: Value, data: Value, extra: Value) => Value;
type CombineTable<Value> = Readonly<Partial<Record<AtomicOperation, Combine<Value>>>>;

/** The operators work alike on `bigint` and `number`, so `zero` and `one` select the type that the table works on. */
function defineIntegerOperations(zero: bigint, one: bigint): CombineTable<bigint> {
  return {
    exchange: (_old, data) => data,
    compareExchange: (old, data, comparand) => (old === comparand ? data : old),
    add: (old, data) => old + data,
    subtract: (old, data) => old - data,
    reverseSubtract: (old, data) => data - old,
    subtractClamp: (old, data) => (old < data ? zero : old - data),
    conditionalSubtract: (old, data) => (old < data ? old : old - data),
    increment: (old, data) => (old >= data ? zero : old + one),
    decrement: (old, data) => (old === zero || old > data ? data : old - one),
    wrap: (old, data, addend) => (old >= data ? old - data : old + addend),
    minimum: (old, data) => (data < old ? data : old),
    maximum: (old, data) => (data > old ? data : old),
    and: (old, data) => old & data,
    or: (old, data) => old | data,
    xor: (old, data) => old ^ data,
    maskOr: (old, mask, bits) => (old & ~mask) | bits,
  };
}

const WORD_OPERATIONS = (defineIntegerOperations as unknown as (zero: 0, one: 1) => CombineTable<number>)(0, 1);

const DOUBLE_WORD_OPERATIONS: CombineTable<bigint> = {
  ...defineIntegerOperations(0n, 1n),
  // Each word of the data replaces its word in memory if its top bit is set, which is then cleared.
  conditionalExchange(old, data) {
    const replacedBits = ((data >> 31n) & 0x1_0000_0001n) * 0xffff_ffffn;
    return (old & ~replacedBits) | (data & replacedBits & 0x7fff_ffff_7fff_ffffn);
  },
};

const FLOAT_OPERATIONS: CombineTable<number> = {
  compareExchange: (old, data, comparand) => (old === comparand ? data : old),
  add: (old, data) => old + data,
  minimum: (old, data) => (Number.isNaN(data) ? old : Number.isNaN(old) ? data : Math.min(old, data)),
  maximum: (old, data) => (Number.isNaN(data) ? old : Number.isNaN(old) ? data : Math.max(old, data)),
};

const EXCHANGE_OPERATIONS: ReadonlySet<AtomicOperation> = new Set([
  "exchange",
  "compareExchange",
  "conditionalExchange",
] as const);

const MIN_NORMAL_F32 = 2 ** -126;
const flushDenormal = (value: number): number =>
  value !== 0 && Math.abs(value) < MIN_NORMAL_F32 ? (value < 0 ? -0 : 0) : value;

// The byte offsets of the data operands in the view that an `Update` receives.
const DATA = 0;
const EXTRA = 8;

/** Updates the value at `offset` of `memory`. `wave` supplies the denormal mode. */
type Update = (memory: DataView, offset: number, operands: DataView, wave: Wave) => void;

export interface AtomicOptions {
  readonly operation: AtomicOperation;
  readonly type: ValueType;
  /** The indices in `Wave.words` of lane 0 of the data operands, and of the result if there is one. */
  readonly dataIndex: number;
  readonly extraIndex: number;
  readonly resultIndex: number | undefined;
  /** Returns true if a 32-bit float operation flushes denormal inputs and results. */
  readonly flushesDenormals: (wave: Wave) => boolean;
}

function getCombine<Value>(table: CombineTable<Value>, { operation, type }: AtomicOptions): Combine<Value> {
  const combine = table[operation];
  if (!combine) throw new UnsupportedError(`the atomic operation ${operation} on ${type}`);
  return combine;
}

function createDoubleWordUpdate(options: AtomicOptions): Update {
  const combine = getCombine(DOUBLE_WORD_OPERATIONS, options);
  const isSigned = options.type === "i64";
  const read = (view: DataView, offset: number): bigint =>
    isSigned ? view.getBigInt64(offset, true) : view.getBigUint64(offset, true);
  return (memory, offset, operands) =>
    memory.setBigInt64(offset, combine(read(memory, offset), read(operands, DATA), read(operands, EXTRA)), true);
}

function createFloatUpdate(options: AtomicOptions): Update {
  const combine = getCombine(FLOAT_OPERATIONS, options);
  return (memory, offset, operands, wave) => {
    const old = memory.getFloat32(offset, true);
    const data = operands.getFloat32(DATA, true);
    const extra = operands.getFloat32(EXTRA, true);
    const result = options.flushesDenormals(wave)
      ? flushDenormal(Math.fround(combine(flushDenormal(old), flushDenormal(data), flushDenormal(extra))))
      : combine(old, data, extra);
    memory.setFloat32(offset, result, true);
  };
}

function createDoubleUpdate(options: AtomicOptions): Update {
  const combine = getCombine(FLOAT_OPERATIONS, options);
  return (memory, offset, operands) => {
    const old = memory.getFloat64(offset, true);
    memory.setFloat64(offset, combine(old, operands.getFloat64(DATA, true), operands.getFloat64(EXTRA, true)), true);
  };
}

function createPackedUpdate(options: AtomicOptions, format: FloatFormat): Update {
  const combine = getCombine(FLOAT_OPERATIONS, options);
  const read = (view: DataView, offset: number): number => decodeFloat(view.getUint16(offset, true), format);
  return (memory, offset, operands) => {
    for (const halfOffset of [0, 2]) {
      const result = combine(read(memory, offset + halfOffset), read(operands, DATA + halfOffset), 0);
      memory.setUint16(offset + halfOffset, Number(encodeFloat(result, format)), true);
    }
  };
}

export const getAtomicWordCount = (type: ValueType): number => (type.endsWith("64") ? 2 : 1);

function createUpdate(options: AtomicOptions): Update {
  const { type } = options;
  if (type === "f32") return createFloatUpdate(options);
  if (type === "f64") return createDoubleUpdate(options);
  if (type === "f16" || type === "bf16") return createPackedUpdate(options, type === "f16" ? FLOAT16 : BFLOAT16);
  return createDoubleWordUpdate(options);
}

/** The fast path of the most common operation. Its result does not depend on the signedness. */
function compileWordAddition({ dataIndex, resultIndex }: AtomicOptions): Transfer["apply"] {
  return ({ words }, view, { lanes, offsets, count }) => {
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const offset = offsets[lane]!;
      const old = view.getInt32(offset, true);
      view.setInt32(offset, (old + words[(dataIndex + lane) | 0]!) | 0, true);
      if (resultIndex !== undefined) words[resultIndex + lane] = old;
    }
  };
}

function compileWordAtomic(options: AtomicOptions): Transfer["apply"] {
  if (options.operation === "add") return compileWordAddition(options);
  const { dataIndex, extraIndex, resultIndex } = options;
  const combine = getCombine(WORD_OPERATIONS, options);
  const isSigned = options.type === "i32";
  return ({ words }, view, { lanes, offsets, count }) => {
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const offset = offsets[lane]!;
      const old = view.getInt32(offset, true);
      const data = words[dataIndex + lane]!;
      const extra = words[extraIndex + lane]!;
      view.setInt32(offset, isSigned ? combine(old, data, extra) : combine(old >>> 0, data >>> 0, extra >>> 0), true);
      if (resultIndex !== undefined) words[resultIndex + lane] = old;
    }
  };
}

/** Compiles an operation on floats or on 64-bit integers, whose operands pass through a `DataView`. */
function compileTypedAtomic(options: AtomicOptions, wordStride: number): Transfer["apply"] {
  const { dataIndex, extraIndex, resultIndex } = options;
  const wordCount = getAtomicWordCount(options.type);
  const update = createUpdate(options);
  const operands = new DataView(new ArrayBuffer(2 * EXTRA));
  return (wave, view, { lanes, offsets, count }) => {
    const { words } = wave;
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const offset = offsets[lane]!;
      for (let word = 0; word < wordCount; word++) {
        operands.setInt32(DATA + 4 * word, words[dataIndex + word * wordStride + lane]!, true);
        operands.setInt32(EXTRA + 4 * word, words[extraIndex + word * wordStride + lane]!, true);
      }
      if (resultIndex !== undefined) {
        for (let word = 0; word < wordCount; word++)
          words[resultIndex + word * wordStride + lane] = view.getInt32(offset + 4 * word, true);
      }
      update(view, offset, operands, wave);
    }
  };
}

/** `wordStride` is the distance in `Wave.words` between consecutive registers: the lane count, or 1 for SGPRs. */
export function createAtomic(options: AtomicOptions, wordStride: number): Transfer {
  const { operation, type, resultIndex } = options;
  const apply = /^[biu]32$/.test(type) ? compileWordAtomic(options) : compileTypedAtomic(options, wordStride);
  const kind = EXCHANGE_OPERATIONS.has(operation) ? "exchange" : "atomic";
  return createTransfer(kind, 4 * getAtomicWordCount(type), apply, resultIndex !== undefined);
}
