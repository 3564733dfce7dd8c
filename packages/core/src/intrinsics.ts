import type { ImplicitInput } from "./implicit-inputs.ts";

/** The effects of an LLVM intrinsic on the ABI of its caller. */
export interface IntrinsicInfo {
  /** The implicit input that the intrinsic reads. */
  readonly input?: ImplicitInput;
  /** True if every kernel receives `input`, so that only callable functions are marked as needing it. */
  readonly isAlwaysEnabledInKernels?: true;
  /** The value that the intrinsic reads from the queue on a processor that has no register for it. */
  readonly queueUse?: "aperture" | "doorbell";
  /** True if the intrinsic needs inputs only under the rule `infersDebugTrapInputs`. */
  readonly isDebugTrap?: true;
  /**
   * True if the name is an intrinsic only under the rule `hasLegacyBufferIntrinsics`, and an external function
   * otherwise.
   */
  readonly isLegacy?: true;
  /**
   * How the operands are used. `memory`: as in `memcpy`. `register`: metadata names a register. `hint`: no memory is
   * accessed. `marker`: no code is generated.
   */
  readonly role?: "memory" | "register" | "marker" | "hint";
}

const LEGACY = { isLegacy: true } as const;
const TRAP = { queueUse: "doorbell" } as const;

/**
 * Intrinsics by name, without `llvm.`. A row also applies to longer names that extend it and have no row of their own.
 */
const INTRINSICS: Readonly<Record<string, IntrinsicInfo>> = {
  "amdgcn.workitem.id.x": { input: "workitem-id-x", isAlwaysEnabledInKernels: true },
  "amdgcn.workitem.id.y": { input: "workitem-id-y" },
  "amdgcn.workitem.id.z": { input: "workitem-id-z" },
  "amdgcn.workgroup.id.x": { input: "workgroup-id-x", isAlwaysEnabledInKernels: true },
  "amdgcn.workgroup.id.y": { input: "workgroup-id-y" },
  "amdgcn.workgroup.id.z": { input: "workgroup-id-z" },
  "amdgcn.cluster.id.x": { input: "cluster-id-x", isAlwaysEnabledInKernels: true },
  "amdgcn.cluster.id.y": { input: "cluster-id-y" },
  "amdgcn.cluster.id.z": { input: "cluster-id-z" },
  "r600.read.tidig.y": { input: "workitem-id-y" },
  "r600.read.tidig.z": { input: "workitem-id-z" },
  "r600.read.tgid.y": { input: "workgroup-id-y" },
  "r600.read.tgid.z": { input: "workgroup-id-z" },
  "amdgcn.lds.kernel.id": { input: "lds-kernel-id" },
  "amdgcn.dispatch.ptr": { input: "dispatch-ptr" },
  "amdgcn.dispatch.id": { input: "dispatch-id" },
  "amdgcn.implicitarg.ptr": { input: "implicitarg-ptr" },
  "amdgcn.queue.ptr": { input: "queue-ptr" },
  "amdgcn.addrspacecast.nonnull": { input: "flat-scratch-init" },
  "amdgcn.is.shared": { queueUse: "aperture" },
  "amdgcn.is.private": { queueUse: "aperture" },
  trap: TRAP,
  debugtrap: { ...TRAP, isDebugTrap: true },
  ubsantrap: { ...TRAP, isDebugTrap: true },

  memcpy: { role: "memory" },
  memmove: { role: "memory" },
  memset: { role: "memory" },

  read_register: { role: "register" },
  write_register: { role: "register" },
  read_volatile_register: { role: "register" },
  dbg: { role: "marker" },
  donothing: { role: "marker" },
  lifetime: { role: "hint" },
  assume: { role: "hint" },

  "amdgcn.buffer.load": LEGACY,
  "amdgcn.buffer.store": LEGACY,
  "amdgcn.buffer.atomic": LEGACY,
  "amdgcn.tbuffer": LEGACY,
};

const PREFIX = "llvm.";
const NO_INFO: IntrinsicInfo = Object.freeze({});
const MAX_NAME_LENGTH = 64;

export function isIntrinsic(name: string): boolean {
  return name.startsWith(PREFIX);
}

/** Returns the row for the longest prefix of `name` that ends at a dot or at the end of the name. */
export function getIntrinsicInfo(name: string): IntrinsicInfo {
  for (
    let key = name.slice(PREFIX.length, MAX_NAME_LENGTH);
    key;
    key = key.slice(0, Math.max(0, key.lastIndexOf(".")))
  ) {
    if (Object.hasOwn(INTRINSICS, key)) return Object.freeze(INTRINSICS[key]!);
  }
  return NO_INFO;
}
