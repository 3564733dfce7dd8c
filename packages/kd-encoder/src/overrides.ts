// Applies a kernel's `descriptor` key, whose fields replace the generated ones.
import {
  fail,
  runWithLocation,
  getChildLocation,
  type FunctionSignature,
  type InitialRegisters,
  type KernelAbi,
  type ModuleFunction,
} from "@hsaco/core";
import { countUserSgprs, layOutKernel, computeMinUserSgprs } from "@hsaco/user-sgpr";
import { getMaxSharedVgprBlocks } from "./blocks.ts";
import { getMaxWorkitemIdIndex } from "./kernel-descriptor.ts";
import { writeSlot, type DescriptorLayout } from "./layout.ts";
import {
  decodeEnabledInputs,
  computeImpliedUserSgprCount,
  decodeExecutionMode,
  decodePreloadRange,
} from "./summary.ts";
import { checkUserSgprs, rejectKernel } from "./usage.ts";

function writeOverrides(
  { descriptor = {}, location }: ModuleFunction,
  layout: DescriptorLayout,
  bytes: Uint8Array,
): void {
  for (const [name, value] of Object.entries(descriptor)) {
    runWithLocation(getChildLocation(location, "descriptor", name), () => {
      const slot = layout.getSlot(name);
      const { maxDefinedValue = Infinity, isRelocated } = slot.row;
      if (isRelocated) fail(`${name} cannot be specified, since it is set when the kernel is linked`);
      writeSlot(bytes, slot, value);
      if (value > maxDefinedValue) fail(`${name} is ${value}, but only 0 to ${maxDefinedValue} have a meaning`);
    });
  }
}

function checkSharedVgprs(kernel: KernelAbi, layout: DescriptorLayout, bytes: Uint8Array): void {
  const blocks = layout.readValue(bytes, "sharedVgprCount");
  const isWave64 = decodeExecutionMode(layout, bytes).wavefrontSize === 64;
  const maxBlocks = isWave64 ? getMaxSharedVgprBlocks(layout.readValue(bytes, "vgprBlocks")) : 0;
  if (blocks <= maxBlocks) return;
  const limit = isWave64 ? `its private VGPRs allow at most ${maxBlocks}` : "only wave64 has shared VGPRs";
  rejectKernel(kernel, `requests ${blocks} blocks of shared VGPRs, but ${limit}`, "descriptor", "sharedVgprCount");
}

export function applyOverrides(kernel: KernelAbi, layout: DescriptorLayout, bytes: Uint8Array): void {
  writeOverrides(kernel.fn, layout, bytes);
  const declaredCount = layout.readValue(bytes, "userSgprCount");
  const impliedCount = computeImpliedUserSgprCount(layout, bytes);
  if (declaredCount < impliedCount)
    rejectKernel(kernel, `enables ${impliedCount} user SGPRs, but userSgprCount is ${declaredCount}`, "descriptor");
  checkUserSgprs(kernel, declaredCount, layout.processor, "descriptor");
  checkSharedVgprs(kernel, layout, bytes);
}

/** Returns the initial registers after the overrides, which may enable inputs or change the user SGPR count. */
export function computeOverriddenRegisters(
  layout: DescriptorLayout,
  { fn, mode }: FunctionSignature,
  allocated: InitialRegisters,
): InitialRegisters {
  const { descriptor = {}, location } = fn;
  const bytes = layout.encode({ systemVgprWorkitemId: getMaxWorkitemIdIndex(allocated) });
  const names = allocated.registers.flatMap(({ name, kind }) => (kind === "preload" ? [] : name));
  for (const [input, slot] of layout.enableBits) if (names.includes(input)) writeSlot(bytes, slot, 1);
  const originalInputs = decodeEnabledInputs(layout, bytes);
  writeOverrides(fn, layout, bytes);
  const inputs = decodeEnabledInputs(layout, bytes);
  const preloadField = ["kernargPreloadLength", "kernargPreloadOffset"].find((name) => name in descriptor);
  if (!preloadField && !("userSgprCount" in descriptor) && inputs.join() === originalInputs.join()) return allocated;
  if (preloadField && allocated.preloadLength > 0) {
    fail(
      `${preloadField} cannot be specified for a kernel with arguments marked "preload"`,
      getChildLocation(location, "descriptor", preloadField),
    );
  }
  const { processor, userSgprTable } = layout;
  const enabledSgprCount = countUserSgprs(inputs, userSgprTable);
  const sgprDelta = enabledSgprCount - countUserSgprs(originalInputs, userSgprTable);
  const preloads = preloadField
    ? decodePreloadRange(layout, bytes, inputs)
    : {
        registers: allocated.registers.flatMap((register) =>
          register.kind === "preload" ? { ...register, first: register.first + sgprDelta } : [],
        ),
        length: allocated.preloadLength,
      };
  const count =
    descriptor["userSgprCount"] ??
    Math.max(enabledSgprCount + preloads.length, computeMinUserSgprs(processor, mode, inputs));
  const preloadOffset = layout.readValue(bytes, "kernargPreloadOffset");
  return { ...layOutKernel(processor, inputs, preloads, Number(count), userSgprTable), preloadOffset };
}
