// Generates the descriptor that `llc` emits for a kernel.
import {
  runWithLocation,
  type AbiContext,
  type DescriptorFormat,
  type DescriptorValues,
  type KernelAbi,
  type Resources,
} from "@hsaco/core";
import { findTargetFeature, maxSgprs, minSgprs } from "@hsaco/isa-info";
import type { GenerationInput } from "./field.ts";
import { parseFloatMode } from "./float-mode.ts";
import { writeSlot, type Slot } from "./layout.ts";
import { applyOverrides } from "./overrides.ts";
import { isGeneratedField, type FormatContext } from "./format-context.ts";
import { computeUsage, computeRegisterBlocks, type ResourceRequest } from "./usage.ts";

const DEFAULT_LIMITS = { minSgprs, maxSgprs };

const LIMITS_WITHOUT_TRAP_HANDLER: ResourceRequest["limits"] = {
  minSgprs: (processor, waves) => minSgprs(processor, waves, false),
  maxSgprs: (processor, waves) => maxSgprs(processor, waves, false),
};

function createGenerationInput(
  kernel: KernelAbi,
  resources: Resources,
  context: AbiContext,
  formatContext: FormatContext,
): GenerationInput {
  const { fn, mode, kernarg, workgroupSize, wavesPerEU, initial } = kernel;
  const { target, rules } = formatContext;
  const hasTrapHandler = findTargetFeature(fn.attributes, "trap-handler") ?? true;
  const limits = context.version.limits ?? (hasTrapHandler ? DEFAULT_LIMITS : LIMITS_WITHOUT_TRAP_HANDLER);
  const request = { kernel, resources, target, rules, limits };
  const usage = computeUsage(request);
  const blocks = computeRegisterBlocks(request, usage);
  const floatMode = parseFloatMode(fn.attributes);
  const { processor } = target;
  return { fn, mode, kernarg, workgroupSize, wavesPerEU, initial, usage, blocks, floatMode, processor, rules };
}

/** Creates `DescriptorFormat.generate`. `values` replace the generated fields of every kernel. */
export function createGenerator(formatContext: FormatContext, values: DescriptorValues): DescriptorFormat["generate"] {
  const { layout } = formatContext;
  const template = layout.encode(values);
  const generatedSlots = layout.slots.filter(
    ({ name, row }) => isGeneratedField(row, formatContext) && !Object.hasOwn(values, name),
  );
  const computedSlots = generatedSlots.flatMap((slot) =>
    slot.row.generate ? { slot, generate: slot.row.generate } : [],
  );
  const enableBits = new Map<string, Slot>(
    [...layout.enableBits].filter(([, slot]) => generatedSlots.includes(slot) && !slot.row.generate),
  );

  return (kernel, resources, context) =>
    runWithLocation(kernel.fn.location, () => {
      const input = createGenerationInput(kernel, resources, context, formatContext);
      const descriptor = template.slice();
      for (const { name, kind } of kernel.initial.registers) {
        // A preloaded argument may have any name.
        const slot = kind === "preload" ? undefined : enableBits.get(name);
        if (slot) writeSlot(descriptor, slot, 1);
      }
      for (const { slot, generate } of computedSlots) {
        const value = Number(generate(input, context));
        if (value !== 0) writeSlot(descriptor, slot, value);
      }
      if (kernel.fn.descriptor) applyOverrides(kernel, layout, descriptor);
      return { usage: input.usage, descriptor };
    });
}
