import {
  type AbiContext,
  type DiagnosticList,
  getChildLocation,
  IMPLICIT_INPUT_NAMES,
  isHiddenInput,
  type KernelAbi,
  type KernelPlan,
  needsInput,
  type Processor,
  type ProcessorFeature,
  quoteName,
  WORD_SIZE,
} from "@hsaco/core";
import { kernargWarnings } from "@hsaco/hsa-metadata";
import { parseIntegerAttribute, occupancy, TARGET_FEATURES, findTargetFeature, WORKGROUP_SIZES } from "@hsaco/isa-info";

function describeUnmetOccupancy(kernel: KernelAbi | KernelPlan, processor: Processor): string | undefined {
  const [min, max] = parseIntegerAttribute(kernel.fn.attributes, "amdgpu-waves-per-eu", 1, 2);
  if (min === undefined) return undefined;
  if (max !== undefined && kernel.wavesPerEU.max > max) {
    return `asks for ${min} to ${max} waves per EU, which is ignored: its largest work-group needs ${kernel.wavesPerEU.min} on each EU`;
  }
  if (!("usage" in kernel) || kernel.workgroupSize.max > WORKGROUP_SIZES.max) return undefined;
  const { vgprs, agprs, sgprs, lds } = kernel.usage;
  const actualOccupancy = occupancy(processor, kernel.mode, {
    vgprs,
    agprs,
    sgprs,
    lds,
    workgroupSize: kernel.workgroupSize,
  });
  if (actualOccupancy.wavesPerEU >= min) return undefined;
  return `asks for at least ${min} waves per EU, but reaches ${actualOccupancy.wavesPerEU}, limited by ${actualOccupancy.limitedBy}`;
}

/**
 * Rejects a preload that is impossible. A compiler would load the argument instead, but a manifest's code would read an
 * uninitialized register.
 */
function checkPreloads(
  { kernarg: { args }, initial }: KernelAbi,
  { target: { processor }, version }: AbiContext,
  diagnostics: DiagnosticList,
): void {
  const index = args.findIndex(
    ({ inRegister, offset, size }) => inRegister && offset + size > initial.preloadLength * WORD_SIZE,
  );
  if (index < 0) return;
  let cause = `it does not fit the ${processor.maxUserSgprs} user SGPRs`;
  if (!processor.features.has("kernargPreload")) cause = `${processor.name} has no kernarg preload`;
  else if (!version.rules.kernargPreload) cause = `code object version ${version.name} has no kernarg preload`;
  else if (args.slice(0, index).some((argument) => !argument.inRegister)) cause = "only leading arguments can be";
  diagnostics.error(`this argument cannot be preloaded: ${cause}`, getChildLocation(args[index]!.location, "preload"));
}

const HIDDEN_INPUTS = IMPLICIT_INPUT_NAMES.filter((input) => isHiddenInput(input));

/** Warns of each used hidden argument that the metadata omits, since the runtime does not initialize it. */
function checkHiddenInputs({ fn, kernarg }: KernelAbi, { os, version }: AbiContext, diagnostics: DiagnosticList): void {
  if (os !== "amdhsa") return;
  const addedInputs = Object.keys(version.implicitInputs ?? {}).filter((input) => isHiddenInput(input, version));
  for (const input of [...HIDDEN_INPUTS, ...addedInputs]) {
    if (!needsInput(fn.attributes, input)) continue;
    const hiddenArgument = version.hiddenArguments.find((candidate) => candidate.input === input);
    if (hiddenArgument && kernarg.args.some(({ valueKind }) => valueKind === hiddenArgument.valueKind)) continue;
    const conflictingArgument =
      hiddenArgument && kernarg.args.find(({ offset }) => offset === kernarg.hiddenOffset + hiddenArgument.offset);
    let cause = `its rules and ${kernarg.hiddenSize} hidden bytes leave ${hiddenArgument?.valueKind} out`;
    if (!hiddenArgument) cause = `code object version ${version.name} has no such hidden argument`;
    else if (conflictingArgument && conflictingArgument.valueKind !== "hidden_none")
      cause = `${conflictingArgument.valueKind} occupies its offset`;
    diagnostics.warning(
      `kernel ${quoteName(fn.name)} does not get ${input}: ${cause}`,
      getChildLocation(fn.location, "uses"),
      "ignored-input",
    );
  }
}

/** Warns of entries of a manifest's `attributes` that have no effect. */
function checkAttributes({ fn, workgroupSize }: KernelAbi, { target }: AbiContext, diagnostics: DiagnosticList): void {
  const warnIgnored = (attribute: string, cause: string): void =>
    diagnostics.warning(
      `${cause}, so it is ignored`,
      getChildLocation(fn.location, "attributes", attribute),
      "ignored-input",
    );
  const [min, max] = parseIntegerAttribute(fn.attributes, "amdgpu-flat-work-group-size", 2);
  if (min !== undefined && (min !== workgroupSize.min || max !== workgroupSize.max)) {
    warnIgnored("amdgpu-flat-work-group-size", `no work-group can have the size range ${min} to ${max}`);
  }
  for (const feature of TARGET_FEATURES) {
    const isOn = findTargetFeature(fn.attributes, feature);
    if (isOn !== undefined && target[feature] !== (isOn ? "on" : "off"))
      warnIgnored("target-features", `this ${feature} setting is not the target's`);
  }
}

/** LLVM's names for the properties of a processor that determine a kernel's initial registers or its descriptor. */
const HARDWARE_FEATURES: ReadonlyMap<string, ProcessorFeature> = new Map([
  ["architected-flat-scratch", "architectedFlatScratch"],
  ["architected-sgprs", "architectedSgprs"],
  ["flat-address-space", "flatAddressSpace"],
  ["kernarg-preload", "kernargPreload"],
  ["packed-tid", "packedWorkitemIds"],
  ["sgpr-init-bug", "sgprInitBug"],
  ["user-sgpr-init16-bug", "userSgprInit16Bug"],
]);

/** Warns of each target feature that contradicts the processor. llc obeys it, so its registers would differ. */
function checkHardwareFeatures({ fn }: KernelAbi, processor: Processor, diagnostics: DiagnosticList): void {
  if (!fn.attributes.has("target-features")) return;
  for (const [name, feature] of HARDWARE_FEATURES) {
    const isOn = findTargetFeature(fn.attributes, name);
    if (isOn === undefined || isOn === processor.features.has(feature)) continue;
    diagnostics.warning(
      `kernel ${quoteName(fn.name)} has the target feature ${isOn ? "+" : "-"}${name}, which contradicts ${processor.name} and is ignored; code that llc compiles with it may expect other registers`,
      getChildLocation(fn.location, "attributes", "target-features"),
      "ignored-input",
    );
  }
}

const MANIFEST_CHECKS = [checkPreloads, checkHiddenInputs, checkAttributes];

/** Reports each request of the source that the planned ABI does not satisfy. LLVM ignores these silently. */
export function reportUnmetRequests(
  kernel: KernelAbi | KernelPlan,
  context: AbiContext,
  diagnostics: DiagnosticList,
): void {
  const { fn } = kernel;
  const { target } = context;
  for (const warning of kernargWarnings(fn, kernel.kernarg, context)) diagnostics.add(warning);
  checkHardwareFeatures(kernel, target.processor, diagnostics);
  if (!fn.body) for (const check of MANIFEST_CHECKS) check(kernel, context, diagnostics);
  const occupancyMessage = describeUnmetOccupancy(kernel, target.processor);
  if (occupancyMessage)
    diagnostics.warning(
      `kernel ${quoteName(fn.name)} ${occupancyMessage}`,
      getChildLocation(fn.location, "wavesPerEU"),
      "ignored-input",
    );
}
