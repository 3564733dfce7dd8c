// Derives the names in symbolic scalar operands from llvm-mc.

import { memoize } from "@hsaco/core";
import { SYSTEM_MESSAGE_ID } from "../../../packages/instructions/src/encodings/scalar/message.ts";
import { DEPENDENCY_COUNTERS } from "../../../packages/instructions/src/encodings/scalar/waits.ts";
import { listIndices } from "../indices.ts";
import { getLlvmMcClient } from "../llvm-mc-client.ts";
import { createNamedValueEntries, type Entry } from "../table-writer.ts";
import { REPRESENTATIVES, type Target } from "../targets.ts";

/** Returns the symbolic text that llvm-mc prints in parentheses for each of `values` that has a name. */
async function probePrintedNames(
  target: Target,
  values: readonly number[],
  formatLine: (value: number) => string,
): Promise<[string, number][]> {
  const results = await getLlvmMcClient(target).assembleWithText(values.map(formatLine));
  return results.flatMap(({ words, text }, index) => {
    const name = words && /\(([A-Z][^)]*)\)/.exec(text)?.[1];
    return name ? [[name.replaceAll(" ", ""), values[index]!]] : [];
  });
}

/** Returns the 16-bit immediate of each of `candidates` that llvm-mc accepts. */
async function probeAcceptedNames(
  target: Target,
  candidates: readonly string[],
  formatLine: (name: string) => string,
): Promise<[string, number][]> {
  const results = await getLlvmMcClient(target).assemble(candidates.map(formatLine));
  return results.flatMap((words, index) => (words ? [[candidates[index]!, words[0]! & 0xffff]] : []));
}

const probePrintedHwregs = (target: Target): Promise<[string, number][]> =>
  probePrintedNames(target, listIndices(64), (id) => `s_getreg_b32 s0, hwreg(${id})`);

async function probePrintedMessages(target: Target): Promise<[string, number][]> {
  const calls = await probePrintedNames(target, listIndices(1024), (bits) => `s_sendmsg ${bits}`);
  // Unused bits do not change the text, so each text is mapped to the lowest value that prints it.
  return [...new Map(calls.reverse())].reverse();
}

/** Collects the names that llvm-mc prints for any processor, since another processor may accept them as aliases. */
const collectAllNames = memoize<void, Promise<string[]>>(async () => {
  const lists = await Promise.all(
    REPRESENTATIVES.flatMap((target) => [probePrintedHwregs(target), probePrintedMessages(target)]),
  );
  const names = lists.flat().flatMap(([text]) => text.split(","));
  return [
    ...new Set([...names, ...names.map((name) => name.replace("HW_REG_WAVE_", "HW_REG_")), "HW_REG_HW_ID"]),
  ].sort();
});

async function probeDependencyCounters(target: Target): Promise<[string, number][]> {
  const zeroCountValues = await probeAcceptedNames(
    target,
    DEPENDENCY_COUNTERS,
    (name) => `s_waitcnt_depctr ${name}(0)`,
  );
  const allBits = zeroCountValues.reduce((bits, [, value]) => bits | value, 0);
  return zeroCountValues.map(([name, value]) => [name, allBits ^ value]);
}

/** Returns the table entries for the names in symbolic operands, such as hardware registers and messages. */
export async function createNameEntries(target: Target): Promise<Entry[]> {
  const names = await collectAllNames();
  const filterNames = (pattern: RegExp): string[] => names.filter((name) => pattern.test(name));
  const [hwregs, acceptedHwregs, calls, counters, instids, instskips] = await Promise.all([
    probePrintedHwregs(target),
    probeAcceptedNames(target, filterNames(/^HW_REG_/), (name) => `s_getreg_b32 s0, hwreg(${name}, 0, 1)`),
    probePrintedMessages(target),
    probeDependencyCounters(target),
    probePrintedNames(target, listIndices(16), (value) => `s_delay_alu ${value}`),
    probePrintedNames(target, listIndices(8), (value) => `s_delay_alu ${value << 4}`),
  ]);
  const messages = new Map(calls.map(([call, bits]) => [call.split(",")[0]!, call.includes(",") ? bits & 15 : bits]));
  const aliases = await probeAcceptedNames(target, filterNames(/^MSG_/), (name) => `s_sendmsg sendmsg(${name})`);
  const operations = await Promise.all(
    Object.entries({ operations: 2, "system-operations": SYSTEM_MESSAGE_ID }).map(async ([list, id]) => {
      const accepted = await probeAcceptedNames(
        target,
        filterNames(/_OP_/),
        (name) => `s_sendmsg sendmsg(${id}, ${name})`,
      );
      return createNamedValueEntries(
        list,
        accepted.map(([name, bits]) => [name, bits >> 4]),
      );
    }),
  );
  return [
    ...createNamedValueEntries("hwreg", hwregs),
    ...createNamedValueEntries(
      "hwreg-aliases",
      acceptedHwregs.filter(([name]) => !hwregs.some(([printed]) => printed === name)),
    ),
    ...createNamedValueEntries("sendmsg", calls),
    ...createNamedValueEntries("messages", new Map([...messages, ...aliases])),
    ...operations.flat(),
    ...createNamedValueEntries("depctr", counters),
    // llvm-mc omits a field whose value is zero, so its name is added here.
    ...(instids.length > 0 ? createNamedValueEntries("delay-instid", [["NO_DEP", 0], ...instids]) : []),
    ...(instids.length > 0 ? createNamedValueEntries("delay-instskip", [["SAME", 0], ...instskips]) : []),
  ];
}
