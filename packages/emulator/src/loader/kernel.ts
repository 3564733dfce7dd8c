// Reads what the runtime and the hardware need to know about one kernel.

import {
  type CodeObject,
  type DescriptorSummary,
  type DescriptorValues,
  fail,
  formatUnknownName,
  getSymbolAddress,
  type InitialRegister,
  type KernelMetadata,
  LifecycleKernelName,
  quoteName,
  type Services,
  type Target,
} from "@hsaco/core";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import { typedArguments } from "@hsaco/hsa-metadata";
import { type InstructionSet, loadInstructionSet } from "@hsaco/instructions";
import { isProcessorSupported } from "../families.ts";
import { ModeBit } from "../semantics/wave.ts";

/** A kernel that is ready to be dispatched any number of times. */
export interface LoadedKernel {
  readonly name: string;
  readonly object: ElfCodeObject;
  /** The object before it was linked, if it was built from a source. Its sections locate the instructions. */
  readonly sourceObject: CodeObject | undefined;
  readonly target: Target;
  readonly instructionSet: InstructionSet;
  /** The kernel's metadata, with typed arguments. The descriptor supplies any size that it lacks. */
  readonly metadata: KernelMetadata & { readonly lds: number; readonly scratch: number };
  readonly descriptor: DescriptorSummary;
  readonly registers: readonly InitialRegister[];
  /** The initial value of the MODE register. */
  readonly mode: number;
  /** The addresses in the code object of the descriptor, and of the first instruction that a wave executes. */
  readonly descriptorAddress: number;
  readonly entryPc: number;
  /** The kernel that runs the constructors of the code object's variables, if it has any. */
  readonly constructorKernel: LoadedKernel | undefined;
}

/** The size of the prologue that loads preloaded arguments for older firmware, and that newer firmware skips. */
const PRELOAD_PROLOGUE_SIZE = 256;

/** The descriptor field that initializes each field of MODE. */
const MODE_FIELDS: readonly (readonly [field: string, bit: number])[] = [
  ["floatRoundMode32", ModeBit.round32],
  ["floatRoundMode16And64", ModeBit.round16And64],
  ["floatDenormMode32", ModeBit.denormal32],
  ["floatDenormMode16And64", ModeBit.denormal16And64],
  ["dx10Clamp", ModeBit.dx10Clamp],
  ["ieeeMode", ModeBit.ieee],
  ["fp16Overflow", ModeBit.fp16Overflow],
];

/** Returns the name of a set field that enables what the emulator lacks: a trap on an exception, or dynamic VGPRs. */
function findUnsupportedField(values: DescriptorValues): string | undefined {
  return Object.keys(values).find((name) => /^exception(Fp|Int)|^dynamicVgprs$/.test(name) && values[name]);
}

/** `object` must be linked, and loaded to the depth `all`. */
export async function loadKernel(
  object: ElfCodeObject,
  name: string,
  { descriptors }: Pick<Services, "descriptors">,
  sourceObject?: CodeObject,
): Promise<LoadedKernel> {
  const { target, version, kernels } = object;
  const location = (sourceObject ?? object).location;
  if (!target || !version) fail("the processor or the version of the code object is unknown", location);
  const { processor } = target;
  if (!isProcessorSupported(processor))
    fail(`the emulator does not support ${processor.name}; it runs gfx9, CDNA 1 to 4 and RDNA 1 to 4`, location);
  const names = kernels.map((kernel) => kernel.name);
  const kernel = kernels[names.indexOf(name)] ?? fail(formatUnknownName("kernel", name, names), location);
  const bytes = kernel.descriptor ?? fail(`kernel ${quoteName(name)} has no descriptor`, location);
  const format = descriptors.formatFor(version, target);
  const [descriptor, values] = [format.summarize(bytes), format.decode(bytes)];
  const unsupportedField = findUnsupportedField(values);
  if (unsupportedField)
    fail(`kernel ${quoteName(name)}: the emulator does not support the descriptor's ${unsupportedField}`, location);
  const descriptorAddress = getSymbolAddress(kernel.descriptorSymbol!);
  const skipsPrologue = descriptor.preload.length > 0 && processor.features.has("kernargPreloadPrologue");
  const { wavefrontSize } = descriptor;
  return {
    name,
    object,
    sourceObject,
    target,
    instructionSet: await loadInstructionSet(processor.instructionSet!, { wavefrontSize, true16: true }),
    metadata: {
      ...kernel.metadata,
      name,
      args: typedArguments(kernel.metadata?.args ?? [], sourceObject?.declaredArgs?.get(name)),
      lds: kernel.metadata?.lds ?? descriptor.lds,
      scratch: kernel.metadata?.scratch ?? descriptor.scratch,
    },
    descriptor,
    registers: format.initialRegisters(bytes).registers,
    mode: MODE_FIELDS.reduce((mode, [field, bit]) => mode | (Number(values[field] ?? 0) << bit), 0),
    descriptorAddress,
    entryPc: descriptorAddress + Number(descriptor.entryOffset) + (skipsPrologue ? PRELOAD_PROLOGUE_SIZE : 0),
    constructorKernel:
      name !== LifecycleKernelName.init && names.includes(LifecycleKernelName.init)
        ? await loadKernel(object, LifecycleKernelName.init, { descriptors }, sourceObject)
        : undefined,
  };
}
