import { alignUp, type ImplicitInput, type LateInputs, type ModuleFunction, type Processor } from "@hsaco/core";
import {
  getComputeUnit,
  executionMode,
  maxVgprs,
  findTargetFeature,
  wavesPerEURange,
  workgroupSizeRange,
} from "@hsaco/isa-info";
import type { Program } from "./program.ts";
import type { ModuleSettings } from "./settings.ts";
import { findStackObjects, type StackObject } from "./stack-objects.ts";
import type { Type } from "./types.ts";

// LLVM's code generator promotes a kernel's stack objects to vector registers or, failing that, to LDS. An object in
// LDS is indexed by the flat work-item ID, which needs inputs that inference has already declined. This file
// predicts that promotion where the outcome is certain, and otherwise reports it as possible.

const WORKITEM_IDS: readonly ImplicitInput[] = ["workitem-id-x", "workitem-id-y", "workitem-id-z"];

/** Arrays of this many elements are vectorized by every supported release if they fit the register budget. */
const VECTOR_LENGTHS = { min: 2, max: 16 };
/** No object larger than 32 VGPRs is vectorized. */
const MAX_VECTOR_BYTES = 128;
/** Vectorized objects may occupy a quarter of the kernel's VGPRs, which is one byte for each 4-byte VGPR. */
const VECTOR_BYTES_PER_VGPR = 1;
const VECTOR_ATTRIBUTE_PREFIX = "amdgpu-promote-alloca-to-vector";

interface PromotionLimits {
  readonly workgroupSize: number;
  /** The LDS size in bytes that promotion does not exceed. */
  readonly ldsBytes: number;
  /** The total size in bytes of the objects that are certain to be vectorized. */
  readonly vectorBytes: number;
}

/** Promotion may use as much LDS as leaves the kernel's maximum waves per EU unchanged. */
function computeLimits({ rules }: Program, kernel: ModuleFunction, processor: Processor): PromotionLimits {
  const { attributes, body } = kernel;
  const mode = executionMode(processor, attributes);
  const sizeRange = workgroupSizeRange(kernel);
  const waves = wavesPerEURange(processor, mode, attributes, sizeRange, rules, body!.variableLds);
  const { euCount, lds } = getComputeUnit(processor, mode);
  const workgroupCount = Math.max(1, Math.floor((waves.max * euCount) / Math.ceil(sizeRange.max / mode.wavefrontSize)));
  const hasCustomBudget = attributes.keys().some((name) => name.startsWith(VECTOR_ATTRIBUTE_PREFIX));
  const isModelled = rules.workgroupsLimitWavesPerEU && body!.variableLds !== undefined;
  return {
    workgroupSize: sizeRange.max,
    ldsBytes: isModelled ? Math.floor(lds / workgroupCount) : lds,
    vectorBytes: hasCustomBudget ? 0 : maxVgprs(processor, mode, waves.min) * VECTOR_BYTES_PER_VGPR,
  };
}

function isVectorizableArray({ type, size, useKind }: StackObject): boolean {
  if (useKind !== "element" || type.kind !== "array" || size > MAX_VECTOR_BYTES) return false;
  const { element, length } = type;
  const isNumber = (element.kind === "integer" || element.kind === "float") && [16, 32, 64].includes(element.bits);
  return isNumber && length >= VECTOR_LENGTHS.min && length <= VECTOR_LENGTHS.max;
}

/** Returns false if no use pattern makes `type` a vector: it is a scalar, a struct or an array of structs. */
function hasVectorShape({ layout }: Program, type: Type): boolean {
  let element = type;
  while (element.kind === "array") element = layout.resolveType(element.element);
  return element.kind === "vector" || (element.kind !== "struct" && element !== type);
}

/** Returns false if LLVM promotes none of the kernel's stack objects to LDS, whatever their sizes and uses. */
function allowsPromotion({ attributes, args }: ModuleFunction): boolean {
  if (attributes.has("optnone") || findTargetFeature(attributes, "promote-alloca") === false) return false;
  // An LDS pointer argument may refer to all of the LDS.
  return !args.some(({ addressSpace }) => addressSpace === "local");
}

/**
 * Predicts whether a stack object of `kernel` moves to LDS, and returns the inputs that the kernel then needs.
 * `inlinedFunctions` are the callees that the code generator inlines first, whose objects become the kernel's.
 */
export function predictStackPromotion(
  program: Program,
  settings: ModuleSettings,
  kernel: ModuleFunction,
  inlinedFunctions: readonly ModuleFunction[],
): LateInputs | undefined {
  const findObjects = ({ name }: ModuleFunction): StackObject[] =>
    findStackObjects(program, program.findFunction(name)!).filter(({ useKind }) => useKind !== "pinned");
  if (!allowsPromotion(kernel) || (!kernel.body!.constructs.has("stackObject") && inlinedFunctions.length === 0))
    return undefined;
  const ownObjects = findObjects(kernel);
  const objects = [...ownObjects, ...inlinedFunctions.flatMap(findObjects)];
  if (objects.length === 0) return undefined;

  const { variableLds, usesDynamicLds } = kernel.body!;
  const limits = computeLimits(program, kernel, (kernel.target ?? settings.target).processor);
  const computeLdsEnd = ({ size, align }: StackObject): number =>
    alignUp(variableLds ?? 0, align) + size * limits.workgroupSize;
  const vectorCandidates = objects.filter(
    ({ type, size }) => hasVectorShape(program, type) && size <= MAX_VECTOR_BYTES,
  );
  const fitsVectorBudget =
    inlinedFunctions.length === 0 && vectorCandidates.reduce((sum, { size }) => sum + size, 0) <= limits.vectorBytes;
  const candidates = objects.filter(
    (object) => computeLdsEnd(object) <= limits.ldsBytes && !(fitsVectorBudget && isVectorizableArray(object)),
  );
  if (candidates.length === 0) return undefined;

  const isModelled = !program.rules.optimizesBeforeInference && variableLds !== undefined && !usesDynamicLds;
  const promotedObject = candidates.find(
    (object) =>
      isModelled &&
      object.useKind !== "complex" &&
      object.size > 0 &&
      !hasVectorShape(program, object.type) &&
      ownObjects.includes(object),
  );
  return {
    // Outside HSA, the work-group size comes from the kernarg segment instead of the dispatch packet.
    inputs: settings.os === "amdhsa" ? ["dispatch-ptr", ...WORKITEM_IDS] : WORKITEM_IDS,
    isCertain: promotedObject !== undefined,
    cause: `has a stack object that LLVM ${promotedObject ? "moves" : "may move"} to LDS`,
    location: program.getLocation((promotedObject ?? candidates[0]!).instruction.offset),
    minLdsBytes:
      variableLds === undefined
        ? undefined
        : candidates.reduce((minEnd, object) => Math.min(minEnd, computeLdsEnd(object)), Infinity),
  };
}
