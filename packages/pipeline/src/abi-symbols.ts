import {
  isHiddenKind,
  needsInput,
  quoteName,
  formatUnknownName,
  type AbiContext,
  type AbiSymbols,
  type InitialRegister,
  type InitialRegisters,
  WORKITEM_ID_BITS,
  listAddedUserSgprs,
  type InputName,
} from "@hsaco/core";
import { parseIntegerAttribute } from "@hsaco/isa-info";
import type { FunctionAbi } from "@hsaco/codegen";

const ARGUMENT_PREFIX = "arg.";
const PRELOAD_PREFIX = "preload.";
const HIDDEN_PREFIX = "hidden_";
const SHORT_NAMES: Readonly<Record<string, string>> = { kernarg_segment_ptr: "kernarg_ptr" };
const REGISTER_BITS = 32;

/** Returns the index after the last initialized register of `file`. */
export function findFirstFreeRegister({ registers }: InitialRegisters, file: InitialRegister["file"]): number {
  return registers.reduce(
    (end, register) => (register.file === file ? Math.max(end, register.first + register.count) : end),
    0,
  );
}

const formatUsesHint = (input: InputName): string => `add ${input} to "uses"`;

/** Returns true if the kernel runs in clusters. The work-group ID registers then hold the cluster's IDs. */
function runsInClusters({ fn }: FunctionAbi, { target }: AbiContext): boolean {
  if (!target.processor.features.has("clusters")) return false;
  return parseIntegerAttribute(fn.attributes, "amdgpu-cluster-dims", 3).some((size) => size > 1);
}

/**
 * Explains why the function has no initial register `name`. Returns `undefined` if no function has one of that name.
 */
function explainMissingRegister(name: string, abi: FunctionAbi, context: AbiContext): string | undefined {
  const { fn, kernarg } = abi;
  const { target, version } = context;
  const { name: processor, features } = target.processor;
  const architectedScratchCause = features.has("architectedFlatScratch") && `${processor} sets up scratch by itself`;
  const kernelOnlyCause = !kernarg && "only kernels have it";
  const input = name.replaceAll("_", "-");
  const declinedCause = !needsInput(fn.attributes, input) && formatUsesHint(input);
  if (/^workgroup_id_[xyz]$/.test(name) && runsInClusters(abi, context))
    return `in a cluster, compute it from cluster_id_${name.at(-1)} and the work-group's index in ttmp6`;
  if (/^workgroup_id_[xyz]$|^dispatch_(ptr|id)$/.test(name)) return formatUsesHint(input);
  if (/^workitem_id_[xyz]$/.test(name)) return declinedCause || "the work-group size makes it always 0";
  const addedSgpr = listAddedUserSgprs(version.descriptor).find((userSgpr) => userSgpr.name === name);
  if (addedSgpr) {
    const isDeclined = addedSgpr.input && !needsInput(fn.attributes, addedSgpr.input);
    return (
      kernelOnlyCause ||
      (isDeclined ? formatUsesHint(addedSgpr.input) : `code object version ${version.name} omits it for this kernel`)
    );
  }
  switch (name) {
    case "kernarg_ptr":
    case "kernarg_segment_ptr":
      return kernelOnlyCause || `the kernel has no arguments; add "args", or ${formatUsesHint("implicitarg-ptr")}`;
    case "queue_ptr":
      return declinedCause || `under these rules, code object version ${version.name} passes it as hidden_queue_ptr`;
    case "implicitarg_ptr":
      return kernarg ? "a kernel adds implicitarg_offset to kernarg_ptr" : formatUsesHint(input);
    case "implicitarg_offset":
      return kernelOnlyCause || formatUsesHint("implicitarg-ptr");
    case "lds_kernel_id":
      return kernarg ? "only functions have it" : formatUsesHint(input);
    case "private_segment_buffer":
      return architectedScratchCause || "scratch is reached by flat instructions";
    case "flat_scratch_init":
      if (!features.has("flatAddressSpace")) return `${processor} has no flat instructions`;
      return kernelOnlyCause || architectedScratchCause || formatUsesHint(input);
    case "private_segment_wavefront_offset":
      return (
        kernelOnlyCause || architectedScratchCause || `the kernel has no scratch; declare "scratch" in "resources"`
      );
    case "first_free_sgpr":
    case "first_free_vgpr":
      return kernelOnlyCause || undefined;
    default:
      return undefined;
  }
}

function explainMissingHiddenArgument(name: string, { fn, kernarg }: FunctionAbi, { version }: AbiContext): string {
  const hiddenArgument = version.hiddenArguments.find(({ valueKind }) => valueKind === name);
  if (!hiddenArgument) return `code object version ${version.name} has no such hidden argument`;
  if (hiddenArgument.input && !needsInput(fn.attributes, hiddenArgument.input))
    return formatUsesHint(hiddenArgument.input);
  if (kernarg?.hiddenSize === 0) return formatUsesHint("implicitarg-ptr");
  if (name === "hidden_printf_buffer") return `the manifest needs "printf" formats`;
  if (name === "hidden_dynamic_lds_size") return `state "dynamicLds" in "resources"`;
  return `the kernel's target, rules or "hiddenBytes" leave it out`;
}

/** Returns the error message for a use of the undefined symbol `name`, or `undefined` if it is not an ABI symbol. */
function explainMissingSymbol(
  name: string,
  abi: FunctionAbi,
  context: AbiContext,
  numbers: ReadonlyMap<string, number>,
): string | undefined {
  if (numbers.has(ARGUMENT_PREFIX + name))
    return `${quoteName(name)} is an argument: ${ARGUMENT_PREFIX + name} is its offset from kernarg_ptr`;
  const isPreload = name.startsWith(PRELOAD_PREFIX);
  let cause: string | undefined;
  if (!isPreload && !name.startsWith(ARGUMENT_PREFIX)) {
    const base = name.replace(/\.(shift|width)$/, "");
    cause = base.startsWith(HIDDEN_PREFIX)
      ? explainMissingHiddenArgument(base, abi, context)
      : explainMissingRegister(base, abi, context);
  } else if (!abi.kernarg) cause = "a function's arguments arrive in registers, from v0 on";
  else {
    const argumentNames = [...numbers.keys()]
      .filter((symbol) => symbol.startsWith(ARGUMENT_PREFIX))
      .map((symbol) => symbol.slice(ARGUMENT_PREFIX.length));
    const argument = name.slice(name.indexOf(".") + 1).replace(/\.(shift|width)$/, "");
    if (!isPreload || !argumentNames.includes(argument))
      return formatUnknownName("argument", name.slice(name.indexOf(".") + 1), argumentNames);
    const { name: processor, features } = context.target.processor;
    cause = features.has("kernargPreload")
      ? `set "preload: true" on that argument and those before it`
      : `${processor} does not preload arguments; load it from ${ARGUMENT_PREFIX + argument}`;
  }
  return cause && `${quoteName(abi.fn.name)} has no ${name}: ${cause}`;
}

/**
 * Creates the symbols that a function's assembly can use. Argument names get a prefix, so that none collides with a
 * register, a modifier or another symbol.
 */
export function createAbiSymbols(abi: FunctionAbi, context: AbiContext): AbiSymbols {
  const { kernarg, initial, mode } = abi;
  const numbers = new Map<string, number>();
  const registers = new Map<string, InitialRegister>();
  const args = kernarg?.args ?? [];
  for (const [index, { name, valueKind, offset }] of args.entries()) {
    if (isHiddenKind(valueKind)) {
      if (valueKind !== "hidden_none") numbers.set(valueKind, offset);
    } else if (name || !numbers.has(ARGUMENT_PREFIX + index)) numbers.set(ARGUMENT_PREFIX + (name ?? index), offset);
  }
  if (kernarg?.hiddenSize) numbers.set("implicitarg_offset", kernarg.hiddenOffset);
  let preloadCount = 0;
  for (const register of initial.registers) {
    const { kind, bits, count } = register;
    if (kind === "padding") continue;
    let { name } = register;
    // A preload range that a descriptor override declares corresponds to no single argument, and keeps its name.
    if (kind === "preload" && (!kernarg || args[0]?.inRegister))
      name = PRELOAD_PREFIX + (args[preloadCount++]?.name ?? preloadCount - 1);
    else if (kind === "system" && runsInClusters(abi, context)) name = name.replace("workgroup_id", "cluster_id");
    registers.set(name, register);
    if (Object.hasOwn(SHORT_NAMES, name)) registers.set(SHORT_NAMES[name]!, register);
    if (count > 1) continue;
    numbers.set(`${name}.shift`, bits?.bit ?? 0);
    // A vector bit-field instruction cannot extract 32 bits, so a work-item ID has its real width.
    numbers.set(`${name}.width`, bits?.width ?? (kind === "workitem" ? WORKITEM_ID_BITS : REGISTER_BITS));
  }
  if (kernarg)
    numbers
      .set("first_free_sgpr", findFirstFreeRegister(initial, "s"))
      .set("first_free_vgpr", findFirstFreeRegister(initial, "v"));
  numbers.set("wavefront_size", mode.wavefrontSize);
  return { numbers, registers, explainMissingSymbol: (name) => explainMissingSymbol(name, abi, context, numbers) };
}
