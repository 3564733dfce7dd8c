import type { AbiContext, FunctionSignature, InitialRegisters, RegisterAllocator, Services } from "@hsaco/core";

/** The services that assign registers and encode descriptors. */
export interface AbiServices extends Pick<Services, "descriptors"> {
  readonly allocator: RegisterAllocator;
}

/** A function's arguments and initial registers. */
export interface FunctionAbi extends FunctionSignature {
  readonly initial: InitialRegisters;
}

/** Allocates a function's initial registers, and applies any descriptor fields that the kernel overrides. */
export function assignInitialRegisters(
  signature: FunctionSignature,
  context: AbiContext,
  { allocator, descriptors }: AbiServices,
): InitialRegisters {
  const allocatedRegisters = allocator.allocate(signature, context);
  if (!signature.fn.descriptor) return allocatedRegisters;
  return descriptors.formatFor(context.version, context.target).overrideRegisters(signature, allocatedRegisters);
}
