import {
  fail,
  needsInput,
  quoteName,
  type Attributes,
  type ModuleFunction,
  type OperatingSystem,
  type Processor,
  type Rules,
} from "@hsaco/core";
import { findTargetFeature, workgroupSizeRange } from "@hsaco/isa-info";
import type { Input } from "./inputs.ts";

/** The properties of a `ModuleFunction` that select its inputs. */
export type FunctionProperties = Pick<ModuleFunction, "callingConvention" | "attributes"> &
  Partial<ModuleFunction> & {
    /** True to enable a kernel's kernarg pointer even if it has no `args`. */
    readonly usesKernargPointer?: boolean;
  };

export interface AllocationContext {
  readonly processor: Processor;
  readonly os: OperatingSystem;
  readonly rules: Pick<Rules, "flatScratchInit" | "clusterIds">;
}

const DIMENSIONS = [
  {
    workgroupId: "workgroup_id_x",
    workitemId: "workitem_id_x",
    inputs: ["workgroup-id-x", "cluster-id-x", "workitem-id-x"],
  },
  {
    workgroupId: "workgroup_id_y",
    workitemId: "workitem_id_y",
    inputs: ["workgroup-id-y", "cluster-id-y", "workitem-id-y"],
  },
  {
    workgroupId: "workgroup_id_z",
    workitemId: "workitem_id_z",
    inputs: ["workgroup-id-z", "cluster-id-z", "workitem-id-z"],
  },
] as const;

/** Returns true if scratch is accessed with flat instructions, which need no buffer descriptor. */
function usesFlatScratchAddressing({ features }: Processor, attributes: Attributes): boolean {
  if (features.has("architectedFlatScratch")) return true;
  return features.has("flatScratchInstructions") && findTargetFeature(attributes, "enable-flat-scratch") === true;
}

function addWorkgroupIds(inputs: Input[], { attributes }: FunctionProperties, { rules }: AllocationContext): void {
  for (const dimension of DIMENSIONS) {
    const [workgroupInput, clusterInput] = dimension.inputs;
    if (needsInput(attributes, workgroupInput) || (rules.clusterIds && needsInput(attributes, clusterInput))) {
      inputs.push(dimension.workgroupId);
    }
  }
}

function addWorkitemIds(inputs: Input[], fn: FunctionProperties): void {
  for (const [index, dimension] of DIMENSIONS.entries()) {
    if (!needsInput(fn.attributes, dimension.inputs[2])) continue;
    const isAlwaysZero = index > 0 && (fn.requiredWorkgroupSize?.[index] ?? workgroupSizeRange(fn).max) === 1;
    if (!isAlwaysZero) inputs.push(dimension.workitemId);
  }
}

function selectComputeInputs(fn: FunctionProperties, context: AllocationContext): Input[] {
  const inputs: Input[] = [];
  if (needsInput(fn.attributes, "dispatch-ptr")) inputs.push("dispatch_ptr");
  if (needsInput(fn.attributes, "queue-ptr")) inputs.push("queue_ptr");
  if (needsInput(fn.attributes, "dispatch-id")) inputs.push("dispatch_id");
  addWorkgroupIds(inputs, fn, context);
  addWorkitemIds(inputs, fn);
  return inputs;
}

function needsFlatScratchInit({ attributes, calls }: FunctionProperties, { rules }: AllocationContext): boolean {
  if (rules.flatScratchInit === "unless-declined") return needsInput(attributes, "flat-scratch-init");
  return attributes.has("amdgpu-calls") || attributes.has("amdgpu-stack-objects") || Boolean(calls?.length);
}

/** Returns false only if the function's resources are known and include no stack. */
function mayUseScratch({ totalResources, resources, calls }: FunctionProperties): boolean {
  const knownResources = totalResources ?? (calls?.length ? undefined : resources);
  return (
    !knownResources ||
    knownResources.scratch > 0 ||
    knownResources.dynamicStack ||
    knownResources.dynamicAlloca === true
  );
}

/** Adds the inputs through which an entry point addresses its scratch memory. */
function addScratchInputs(inputs: Input[], fn: FunctionProperties, context: AllocationContext): void {
  const { processor, os } = context;
  if (processor.features.has("architectedFlatScratch")) return;
  if (usesFlatScratchAddressing(processor, fn.attributes)) {
    // PAL code reads the address from a table instead.
    if (os !== "amdpal") inputs.push("flat_scratch_init");
  } else if (fn.callingConvention === "kernel" && (os === "amdhsa" || os === "mesa3d")) {
    inputs.push("private_segment_buffer");
    const hasFlatAddressSpace = processor.features.has("flatAddressSpace");
    if (hasFlatAddressSpace && needsFlatScratchInit(fn, context)) inputs.push("flat_scratch_init");
  }
  if (mayUseScratch(fn)) inputs.push("private_segment_wavefront_offset");
}

export function selectKernelInputs(fn: FunctionProperties, context: AllocationContext, hasArguments: boolean): Input[] {
  const inputs = selectComputeInputs(fn, context);
  inputs.push("workgroup_id_x", "workitem_id_x");
  // The hardware initializes the x ID, the x and y IDs, or all three.
  if (inputs.includes("workitem_id_z")) inputs.push("workitem_id_y");
  if (hasArguments) inputs.push("kernarg_segment_ptr");
  addScratchInputs(inputs, fn, context);
  return inputs;
}

function rejectUnderHsa(
  { name = "", callingConvention, location }: FunctionProperties,
  { os }: AllocationContext,
): void {
  if (os !== "amdhsa") return;
  fail(`${quoteName(name)} has the graphics calling convention ${callingConvention}, which HSA does not run`, location);
}

export function selectShaderInputs(fn: FunctionProperties, context: AllocationContext): Input[] {
  rejectUnderHsa(fn, context);
  const inputs: Input[] = [];
  if (context.os === "mesa3d") inputs.push("implicit_buffer_ptr");
  if (fn.callingConvention === "cs" && context.processor.features.has("architectedSgprs")) {
    addWorkgroupIds(inputs, fn, context);
  }
  addScratchInputs(inputs, fn, context);
  return inputs;
}

export function selectCalleeInputs(fn: FunctionProperties, context: AllocationContext): Input[] {
  const { attributes, callingConvention } = fn;
  let inputs: Input[] = [];
  if (callingConvention === "function") {
    inputs = selectComputeInputs(fn, context);
    if (needsInput(attributes, "implicitarg-ptr")) inputs.push("implicitarg_ptr");
    if (needsInput(attributes, "lds-kernel-id")) inputs.push("lds_kernel_id");
  } else {
    rejectUnderHsa(fn, context);
    if (context.processor.features.has("architectedSgprs")) addWorkgroupIds(inputs, fn, context);
  }
  if (!usesFlatScratchAddressing(context.processor, attributes)) inputs.push("private_segment_buffer");
  return inputs;
}
