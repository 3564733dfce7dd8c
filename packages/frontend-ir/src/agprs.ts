import { alignUp } from "@hsaco/core";
import type { Instruction } from "./instructions.ts";
import { asString } from "./metadata.ts";
import type { Program } from "./program.ts";
import type { Type } from "./types.ts";

const AGPR_COUNT = 256;

/** Returns the index after the last AGPR in a name such as `a7` or `a[4:7]`, and 0 for any other register. */
function getAgprEnd(registerName: string): number {
  const [, singleIndex, lastIndex] = /^a(?:(\d+)|\[\d+:(\d+)\])$/.exec(registerName) ?? [];
  return Math.min(Number(singleIndex ?? lastIndex ?? -1) + 1, AGPR_COUNT);
}

/** Counts the AGPRs of inline assembly: all up to the last one that it names, plus those of its `a` operands. */
export function countAssemblyAgprs({ layout }: Program, { call, type }: Instruction): number {
  const resultType = layout.resolveType(type!);
  const outputTypes = (resultType.kind === "struct" ? resultType.fields : [resultType]).values();
  const inputTypes = call!.args.map((argument) => argument.type).values();
  let namedCount = 0;
  let outputCount = 0;
  let inputCount = 0;
  for (const constraint of call!.constraints!.split(",")) {
    const isOutput = constraint.startsWith("=");
    const operandType: Type | undefined = /^[~!]/.test(constraint)
      ? undefined
      : (isOutput ? outputTypes : inputTypes).next().value;
    for (const [code] of constraint.matchAll(/\{[^{}]*\}|\^..|a/g)) {
      const count = code === "a" && operandType ? Math.ceil((layout.findTypeLayout(operandType)?.bits ?? 0) / 32) : 0;
      namedCount = Math.max(namedCount, getAgprEnd(code.slice(1, -1)));
      if (count > 0 && isOutput) outputCount = alignUp(outputCount, count) + count;
      // An early-clobber output cannot share registers with the inputs.
      if (count > 0 && (!isOutput || constraint.includes("&"))) inputCount = alignUp(inputCount, count) + count;
    }
  }
  return Math.min(namedCount + Math.max(inputCount, outputCount), AGPR_COUNT);
}

/** Counts the AGPRs up to the register that a call of `llvm.read_register` or `llvm.write_register` names. */
export function countRegisterAccessAgprs({ metadata }: Program, { call }: Instruction): number {
  return getAgprEnd(asString(metadata.getNode(call?.metadataArgumentOffset)[0]) ?? "");
}
