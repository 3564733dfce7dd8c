import {
  fail,
  getFieldMask,
  getMaxFieldValue,
  readField,
  formatUnknownName,
  writeField,
  type Processor,
  type WaitCounter,
  type WaitcntLayout,
} from "@hsaco/core";
import { validateInteger } from "./validate.ts";

/** The counters of `s_waitcnt`, in the order that the disassembler prints them. */
export const WAIT_COUNTERS: readonly WaitCounter[] = Object.freeze(["vmcnt", "expcnt", "lgkmcnt"]);

/** How many operations of each kind may still be outstanding. */
export type WaitCounts = Record<WaitCounter, number>;

function getWaitcntLayout(processor: Processor): WaitcntLayout {
  return processor.waitcnt ?? fail(`${processor.name} has no s_waitcnt; it waits on each counter separately`);
}

/** Returns the bits of the `s_waitcnt` operand that hold `counters`. */
export function waitcntMask(processor: Processor, counters: readonly WaitCounter[] = WAIT_COUNTERS): number {
  return counters
    .flatMap((counter) => getWaitcntLayout(processor)[counter])
    .reduce((mask, field) => mask | getFieldMask(field), 0);
}

/** Decodes the operand of `s_waitcnt`. `operand` may be the whole instruction word, whose high half is ignored. */
export function decodeWaitcnt(processor: Processor, operand: number): WaitCounts {
  const layout = getWaitcntLayout(processor);
  validateInteger(processor, "the operand of s_waitcnt", operand, -(2 ** 31), 2 ** 32 - 1);
  const readCounter = (counter: WaitCounter): number =>
    layout[counter].reduceRight((count, field) => (count << field.width) | readField(operand, field), 0);
  return { vmcnt: readCounter("vmcnt"), expcnt: readCounter("expcnt"), lgkmcnt: readCounter("lgkmcnt") };
}

/** Returns the maximum value of each counter, which means "do not wait". */
export function maxWaitCounts(processor: Processor): WaitCounts {
  return decodeWaitcnt(processor, 0xffff);
}

/** Encodes the operand of `s_waitcnt`. An omitted counter is not waited for. Throws on a count that is out of range. */
export function encodeWaitcnt(processor: Processor, counts: Partial<WaitCounts>): number {
  const maxCounts = maxWaitCounts(processor);
  for (const key in counts)
    if (!Object.hasOwn(maxCounts, key)) fail(formatUnknownName("wait counter", key, WAIT_COUNTERS));
  let operand = 0;
  for (const counter of WAIT_COUNTERS) {
    let count = counts[counter] ?? maxCounts[counter];
    if (!Number.isInteger(count) || count < 0 || count > maxCounts[counter]) {
      fail(`${counter} is ${count}, but ${processor.name} counts from 0 to ${maxCounts[counter]}`);
    }
    for (const field of getWaitcntLayout(processor)[counter]) {
      operand = writeField(operand, field, count & getMaxFieldValue(field), counter);
      count >>= field.width;
    }
  }
  return operand;
}
