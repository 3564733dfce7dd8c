import { type Location, type Processor, WORD_SIZE } from "@hsaco/core";
import type { InstructionSet, MachineInstruction } from "@hsaco/instructions";
import type { MachineFunction } from "@hsaco/machine-code";
import type { DecodedFunction } from "./decoded-function.ts";
import type { Violation } from "./finding.ts";
import { type KernelContext, locateSectionOffset } from "./kernel-context.ts";
import type { ObjectContext } from "./object-context.ts";
import type { KernelCode } from "./object-decoder.ts";

/** A violation in the instructions. With `instruction`, the finding gets its offset, text and source line. */
export interface CodeViolation extends Violation {
  readonly instruction?: Pick<MachineInstruction, "offset"> | undefined;
}

export interface KernelCodeViolation extends CodeViolation {
  /** The function that contains `instruction`. Default: the kernel's entry function. */
  readonly decodedFunction?: DecodedFunction;
}

/** An instruction of a kernel or of one of its callees. */
export interface InstructionReference {
  readonly decodedFunction: DecodedFunction;
  readonly instruction: MachineInstruction;
}

/** Where an instruction is, and what it is. */
export interface LocatedInstruction {
  /** Such as `+0x1c`, with the name of the instruction's symbol in front unless it is in the kernel. */
  readonly label: string;
  /** Such as `+0x1c: s_endpgm`. */
  readonly reference: string;
  /** Its source statement, or else its offset in the file. */
  readonly location: Location | undefined;
}

function locateInstruction(
  { codeSection }: DecodedFunction,
  offset: number,
  instructionSet: InstructionSet,
  kernelContext: Pick<KernelContext, "kernel" | "code"> | undefined,
): LocatedInstruction {
  const { section } = codeSection;
  const kernelEntry = kernelContext?.code?.entry;
  const isInKernel =
    codeSection === kernelEntry?.code &&
    offset >= kernelEntry.offset &&
    offset < codeSection.getFunctionEnd(kernelEntry.offset);
  const base = isInKernel
    ? { name: "", offset: kernelEntry.offset }
    : (codeSection.findSymbol(offset) ?? { name: section.name, offset: 0 });
  const text = instructionSet.decoder.decode(codeSection.words, offset / WORD_SIZE)?.text;
  const label = `${base.name}+0x${(offset - base.offset).toString(16)}`;
  const location =
    section.locate?.(offset) ?? locateSectionOffset(section, offset, kernelContext?.kernel.descriptorSymbol?.location);
  return { label, reference: text ? `${label}: ${text}` : label, location };
}

/** Adds the position and text of `violation.instruction` to the message, and makes it the default location. */
function attachInstruction(
  violation: CodeViolation,
  decodedFunction: DecodedFunction,
  instructionSet: InstructionSet,
  kernelContext: Pick<KernelContext, "kernel" | "code"> | undefined,
): Violation {
  if (!violation.instruction || typeof violation.message !== "string") return violation;
  const { offset } = violation.instruction;
  const { reference, location } = locateInstruction(decodedFunction, offset, instructionSet, kernelContext);
  return { ...violation, message: `${violation.message} (at ${reference})`, location: violation.location ?? location };
}

/** The argument of `checkKernelCode`. */
export class KernelCodeContext<Rule extends string = string> {
  readonly kernelContext: KernelContext<Rule>;
  readonly code: KernelCode;
  readonly #analysisResults = new Map<unknown, unknown>();

  constructor(kernelContext: KernelContext<Rule>, code: KernelCode) {
    this.kernelContext = kernelContext;
    this.code = code;
  }

  /** Reports a finding about this kernel. */
  readonly reportFinding = (rule: Rule, violation: KernelCodeViolation): void => {
    const { kernelContext, code } = this;
    const { decodedFunction = code.entryFunction } = violation;
    kernelContext.reportFinding(
      rule,
      attachInstruction(violation, decodedFunction, code.instructionSet, kernelContext),
    );
  };

  /** Returns the result of `analyze` for this kernel. It is computed once, however many checks request it. */
  getAnalysis<Result>(analyze: (context: KernelCodeContext<never>) => Result): Result {
    return this.#analysisResults.getOrInsertComputed(analyze, () => analyze(this)) as Result;
  }

  /** Returns the context of one of `code.functions`, which locates its instructions. */
  getFunctionContext(decodedFunction: DecodedFunction): FunctionContext<Rule> {
    const { kernelContext, code } = this;
    return createFunctionContext(kernelContext.objectContext, kernelContext, decodedFunction, code.instructionSet);
  }

  /** Iterates over the instructions of the kernel and its callees. It decodes each one, so test `code.flags` first. */
  *iterateInstructions(): Generator<InstructionReference, void> {
    for (const decodedFunction of this.code.functions) {
      for (const block of decodedFunction.machineFunction.blocks)
        for (const instruction of block.instructions) yield { decodedFunction, instruction };
    }
  }

  /** Returns the first instruction of the kernel or its callees that satisfies `predicate`. */
  findInstruction(predicate: (instruction: MachineInstruction) => boolean): InstructionReference | undefined {
    return this.iterateInstructions().find(({ instruction }) => predicate(instruction));
  }
}

/** The argument of `checkFunction`. */
export interface FunctionContext<Rule extends string = string> {
  readonly machineFunction: MachineFunction;
  readonly processor: Processor;
  readonly objectContext: ObjectContext<Rule>;
  /** The first kernel that reaches the function. Absent if no kernel is known to call it. */
  readonly kernelContext: KernelContext<Rule> | undefined;
  /** True if a wave of that kernel starts in this function, with the initial registers of its descriptor. */
  readonly isKernelEntry: boolean;
  /** Locates the instruction at `offset` of the function's section, for a finding that concerns several instructions. */
  readonly locateInstruction: (offset: number) => LocatedInstruction;
  /** Reports a finding about that kernel, or about the code object if there is none. */
  readonly reportFinding: (rule: Rule, violation: CodeViolation) => void;
}

export function createFunctionContext<Rule extends string>(
  objectContext: ObjectContext<Rule>,
  kernelContext: KernelContext<Rule> | undefined,
  decodedFunction: DecodedFunction,
  instructionSet: InstructionSet,
): FunctionContext<Rule> {
  return {
    machineFunction: decodedFunction.machineFunction,
    processor: objectContext.target!.processor,
    objectContext,
    kernelContext,
    isKernelEntry: kernelContext?.code?.entryFunction === decodedFunction,
    locateInstruction: (offset) => locateInstruction(decodedFunction, offset, instructionSet, kernelContext),
    reportFinding(rule, violation) {
      const located = attachInstruction(violation, decodedFunction, instructionSet, kernelContext);
      if (kernelContext) kernelContext.reportFinding(rule, located);
      else objectContext.reportFinding(rule, { ...located, message: `a function ${located.message}` });
    },
  };
}
