import { fail } from "./diagnostics.ts";
import type { FeatureSetting } from "./target.ts";
import { formatUnknownName } from "./text.ts";

/** Rules that select a kernel's initial registers, hidden arguments and argument metadata. */
export interface KernelInterfaceRules {
  /** Whether the queue pointer takes SGPRs even if the code object version passes it as a hidden argument. */
  readonly queuePointerSgprs: "always" | "unless-hidden";
  /** When the flat scratch SGPRs are enabled. `for-stack`: only with calls, stack objects or flat scratch. */
  readonly flatScratchInit: "unless-declined" | "for-stack";
  /**
   * When the hidden default queue and completion action are passed.
   * - `unless-declined`: each follows its own `amdgpu-no-*` attribute.
   * - `action-if-marked`: likewise, but the completion action also needs `calls-enqueue-kernel`.
   * - `unless-no-block`: both, unless the kernel has `amdgpu-no-enqueued-block`, which inference sets.
   * - `if-marked`: both, if the kernel has `calls-enqueue-kernel`, which enqueued-block lowering sets.
   */
  readonly enqueueArguments: "unless-declined" | "action-if-marked" | "unless-no-block" | "if-marked";
  /** Size in bytes of the hidden arguments if `amdgpu-implicitarg-num-bytes` is absent. */
  readonly defaultHiddenBytes: number;
  /** True if the default queue is listed only when the completion action also fits in the hidden arguments. */
  readonly pairedEnqueueSlots: boolean;
  /** True if the hostcall buffer and the multigrid synchronization argument have hidden-argument slots. */
  readonly hostcallAndMultigridSlots: boolean;
  /** True if argument metadata includes `ValueType` in the formats where that key is optional. */
  readonly writesValueType: boolean;
  /** True if a pointer without an `align` attribute reports the alignment of its pointee type instead of 1. */
  readonly pointeeAlignFromType: boolean;
  /** True if a kernel's leading `inreg` arguments are preloaded into SGPRs on processors that support it. */
  readonly kernargPreload: boolean;
  /** True if preloading continues past the explicit arguments into the hidden arguments that the kernel loads. */
  readonly preloadsHiddenArguments: boolean;
  /** True if a work-group ID stays enabled unless the cluster ID of the same dimension is declined too. */
  readonly clusterIds: boolean;
}

/** Rules of attribute inference and of the other passes that run on LLVM IR. */
export interface IrPassRules {
  /** True if the bodies of `weak`, `linkonce` and `nobuiltin` functions are analyzed, although they are replaceable. */
  readonly analyzesInterposableFunctions: boolean;
  /** True if `amdgpu-agpr-alloc` is inferred. */
  readonly infersAgprAllocation: boolean;
  /** True if `amdgpu-no-cluster-id-x`, `-y` and `-z` are inferred. */
  readonly infersClusterIds: boolean;
  /** True if `amdgpu-no-flat-scratch-init` is inferred. */
  readonly infersFlatScratchInit: boolean;
  /** True if callees inherit `amdgpu-waves-per-eu`, `amdgpu-max-num-workgroups` and `amdgpu-cluster-dims`. */
  readonly propagatesLaunchBounds: boolean;
  /** True if inherited attributes are also written on `optnone` and `naked` functions. */
  readonly annotatesOptnoneFunctions: boolean;
  /** True if a caller's `amdgpu-no-*` attributes remain valid when it calls a function that needs every input. */
  readonly trustsCallerOverOpaqueCallee: boolean;
  /** Which functions keep their own `amdgpu-flat-work-group-size` instead of inheriting their callers' range. */
  readonly fixedFlatWorkgroupSize: "entry-points" | "non-default-ranges";
  /** True if `llvm.debugtrap` and `llvm.ubsantrap` need the same inputs as `llvm.trap`. */
  readonly infersDebugTrapInputs: boolean;
  /** True if a trap needs no queue pointer on processors whose trap handler can read the doorbell ID. */
  readonly trapUsesDoorbellId: boolean;
  /** True if `llvm.amdgcn.buffer.*` and `llvm.amdgcn.tbuffer.*` are intrinsics rather than external functions. */
  readonly hasLegacyBufferIntrinsics: boolean;
  /** True if address spaces 7, 8 and 9 hold buffer pointers of 160, 128 and 192 bits instead of 64-bit pointers. */
  readonly hasBufferAddressSpaces: boolean;
  /** True if a kernel argument in address space 7 is laid out as a buffer resource and a 32-bit offset. */
  readonly splitsFatPointerArguments: boolean;
  /** True if `null`, `undef` and `poison` are dropped from the possible targets of an indirect call. */
  readonly ignoresUndefinedCallees: boolean;
  /** True if `!callees` metadata is intersected with the inferred targets of an indirect call. */
  readonly refinesCalleesMetadata: boolean;
  /** True if constants are propagated through the return values of calls. */
  readonly propagatesReturnValues: boolean;
  /** True if a pointer is traced through the return of a function that may have callers outside the module. */
  readonly tracesReturnsOfExternalFunctions: boolean;
  /** How LDS variables that non-kernel functions use are allocated; the names are those of LLVM's strategies. */
  readonly ldsLowering: "module" | "hybrid";
  /** True if `amdgpu-lds-size` gives the LDS size of a kernel whose variables an earlier lowering has allocated. */
  readonly readsLdsSizeAttribute: boolean;
  /** True if AddressSanitizer moves the LDS variables of an instrumented module to the device heap. */
  readonly sanitizerMovesLdsToHeap: boolean;
  /** True if the code generator inlines and optimizes the IR before it infers attributes. */
  readonly optimizesBeforeInference: boolean;
  /** The order in which calls are removed from a recursive cycle before its stack frames are summed. */
  readonly cycleBreaking: "depth-first" | "function-order";
}

/** Rules for generating kernel descriptors and for assembling `.amdhsa_kernel` blocks. */
export interface DescriptorRules {
  /** The xnack settings under which the XNACK mask counts toward a kernel's SGPRs. */
  readonly xnackMaskSettings: readonly FeatureSetting[];
  /** The generated and default value of `COMPUTE_PGM_RSRC1.FWD_PROGRESS`. */
  readonly forwardProgress: boolean;
  /** True if the fields added after LLVM 16 (kernarg preload, instruction prefetch size and others) exist. */
  readonly hasExtendedDescriptorFields: boolean;
  /** True if the assembler's defaults for wave32 and thread-group split follow its target features. */
  readonly descriptorDefaultsFollowMode: boolean;
  /**
   * When the assembler rejects a nonzero `.amdhsa_shared_vgpr_count`.
   * - `explicit-wave32`: if the block sets `.amdhsa_wavefront_size32` to 1.
   * - `explicit-size-before-gfx11`: if the block sets that directive to any value; nothing is checked on gfx11.
   */
  readonly sharedVgprCheck: "explicit-wave32" | "explicit-size-before-gfx11";
  /** True if the maximum of `amdgpu-waves-per-eu` is lowered to what the work-group size and the LDS size allow. */
  readonly workgroupsLimitWavesPerEU: boolean;
}

/** Rules of the assembly language and of the YAML in its metadata blocks. */
export interface AssemblerRules {
  /** True if, under `.altmacro`, a macro parameter needs no backslash and `&` may terminate its name. */
  readonly altmacroBareParameters: boolean;
  /** Which value of a redefined variable a reference before its first definition resolves to. */
  readonly forwardReferenceValue: "first" | "last";
  /** Which alignment directives in code pad with `s_nop`: those with no fill operand, or with a one-byte fill of 0. */
  readonly nopAlignmentFill: "omitted" | "zero-byte";
  /** How the type of an untagged YAML scalar is inferred in `.amdgpu_metadata`. */
  readonly metadataScalarInference: "loose" | "strict";
  /** True if a YAML mapping in `.amdgpu_metadata` may repeat a key. */
  readonly allowsDuplicateMetadataKeys: boolean;
}

/**
 * The behaviours on which LLVM releases differ, one rule for each. A code object version declares the rules of its
 * reference release, and a `--rules` preset overrides some of them.
 */
export interface Rules extends KernelInterfaceRules, IrPassRules, DescriptorRules, AssemblerRules {}

/** Indexes into each pair of `RELEASE_VALUES`. */
const RELEASE_COLUMNS = { 16: 0, 22: 1 } as const;

/** The value of every rule in LLVM 16 and in LLVM 22, in that order. */
const RELEASE_VALUES: { readonly [Name in keyof Rules]: readonly [llvm16: Rules[Name], llvm22: Rules[Name]] } = {
  queuePointerSgprs: ["unless-hidden", "always"],
  flatScratchInit: ["for-stack", "unless-declined"],
  enqueueArguments: ["action-if-marked", "unless-declined"],
  defaultHiddenBytes: [56, 56],
  pairedEnqueueSlots: [false, false],
  hostcallAndMultigridSlots: [true, true],
  writesValueType: [false, false],
  pointeeAlignFromType: [false, false],
  kernargPreload: [false, true],
  preloadsHiddenArguments: [false, true],
  clusterIds: [false, true],

  analyzesInterposableFunctions: [true, false],
  infersAgprAllocation: [false, true],
  infersClusterIds: [false, true],
  infersFlatScratchInit: [false, true],
  propagatesLaunchBounds: [false, true],
  annotatesOptnoneFunctions: [true, false],
  trustsCallerOverOpaqueCallee: [false, true],
  fixedFlatWorkgroupSize: ["entry-points", "non-default-ranges"],
  infersDebugTrapInputs: [false, true],
  trapUsesDoorbellId: [false, true],
  hasLegacyBufferIntrinsics: [true, false],
  hasBufferAddressSpaces: [false, true],
  splitsFatPointerArguments: [false, true],
  ignoresUndefinedCallees: [false, true],
  refinesCalleesMetadata: [false, true],
  propagatesReturnValues: [false, true],
  tracesReturnsOfExternalFunctions: [false, true],
  ldsLowering: ["module", "hybrid"],
  readsLdsSizeAttribute: [false, true],
  sanitizerMovesLdsToHeap: [false, true],
  optimizesBeforeInference: [true, false],
  cycleBreaking: ["depth-first", "function-order"],

  xnackMaskSettings: [Object.freeze(["on"] as const), Object.freeze(["on", "any"] as const)],
  forwardProgress: [false, true],
  hasExtendedDescriptorFields: [false, true],
  descriptorDefaultsFollowMode: [false, true],
  sharedVgprCheck: ["explicit-size-before-gfx11", "explicit-wave32"],
  workgroupsLimitWavesPerEU: [false, true],

  altmacroBareParameters: [false, true],
  forwardReferenceValue: ["last", "first"],
  nopAlignmentFill: ["zero-byte", "omitted"],
  metadataScalarInference: ["loose", "strict"],
  allowsDuplicateMetadataKeys: [true, false],
};

function createReleaseRules(release: keyof typeof RELEASE_COLUMNS): Rules {
  const entries = Object.entries(RELEASE_VALUES).map(([name, values]) => [name, values[RELEASE_COLUMNS[release]]]);
  return Object.freeze(Object.fromEntries(entries) as Rules);
}

/** The rules of LLVM 16, the last release that writes code objects v2 and v3. */
export const LLVM_16_RULES = createReleaseRules(16);
/** The rules of LLVM 22 for code object v4. From v5 on, the version raises `defaultHiddenBytes`. */
export const LLVM_22_RULES = createReleaseRules(22);

const RULES_2023 = Object.freeze({
  queuePointerSgprs: "unless-hidden",
  flatScratchInit: "for-stack",
  enqueueArguments: "unless-no-block",
  pairedEnqueueSlots: true,
  clusterIds: false,
} as const satisfies Partial<Rules>);

/** The rules that each value of `--rules` overrides. */
export const RULE_PRESETS = Object.freeze({
  current: Object.freeze({}),
  2023: RULES_2023,
  2018: Object.freeze({
    ...RULES_2023,
    enqueueArguments: "if-marked",
    defaultHiddenBytes: 0,
    hostcallAndMultigridSlots: false,
    writesValueType: true,
    pointeeAlignFromType: true,
  } as const),
}) satisfies Record<string, Partial<Rules>>;

export type RulesName = `${keyof typeof RULE_PRESETS}`;

export const RULES_NAMES = Object.freeze(Object.keys(RULE_PRESETS)) as readonly RulesName[];

/** Returns the rules of `version` with the overrides of the preset `presetName` applied. */
export function resolveRules(version: { readonly rules: Rules }, presetName: RulesName = "current"): Rules {
  if (!Object.hasOwn(RULE_PRESETS, presetName))
    fail(formatUnknownName("rules preset", String(presetName), RULES_NAMES));
  return { ...version.rules, ...RULE_PRESETS[presetName] };
}
