import { encodeUtf8, LLVM_16_RULES, type IdentityRecord, type VersionPlugin } from "@hsaco/core";
import {
  AMD_NOTE_OWNER,
  createCodeObjectVersionRecord,
  defineVersion,
  findIsaVersion,
  formatFullTargetName,
  HIDDEN_SLOTS,
  formatLegacyIsaName,
  getLegacyIsaVersion,
  createIsaVersionRecord,
  findTargetByIsaVersion,
  createTextEncoding,
  findLegacyUnsupportedReason,
  type DocumentOf,
  createVersionRecord,
} from "@hsaco/hsa-metadata";
import { createTarget, decodeLegacyFlags, encodeLegacyFlags } from "@hsaco/isa-info";
import { ARGUMENT_KEYS, KERNEL_KEYS, ROOT_KEYS } from "./keys.ts";

export * from "@hsaco/hsa-metadata/version-exports";

/** Only the HSAIL finalizer writes this note. Its objects have XNACK in the `FINALIZER_XNACK` bit of `e_flags`. */
const HSAIL_NOTE = 2;
const FINALIZER_XNACK = 1;
const METADATA_NOTE = 10;
const ISA_NAME_NOTE = 11;

function createIsaNameRecord(name: string): IdentityRecord {
  return {
    directive: `.amd_amdgpu_isa "${name}"`,
    note: { name: AMD_NOTE_OWNER, type: ISA_NAME_NOTE, payload: encodeUtf8(name) },
  };
}

/** Code object v2: `amd_kernel_code_t` in front of each kernel, and metadata in YAML. */
export const v2 = defineVersion({
  name: "2",
  abiVersion: 0,
  capabilities: new Set(),
  rules: LLVM_16_RULES,
  descriptor: { kind: "amd-kernel-code" },
  hiddenArguments: HIDDEN_SLOTS,
  encoding: createTextEncoding({
    note: { name: AMD_NOTE_OWNER, type: METADATA_NOTE },
    directive: "amd_amdgpu_hsa_metadata",
  }),
  keys: { root: ROOT_KEYS, kernel: KERNEL_KEYS, argument: ARGUMENT_KEYS },
  whyUnsupported: (target) => findLegacyUnsupportedReason(target, "code object v2"),
  formatTarget: formatLegacyIsaName,
  encodeFlags: encodeLegacyFlags,
  decodeTarget(header, notes, isa) {
    // Early objects have `e_flags` 0, so that only the ISA note identifies the processor.
    const isaVersion = findIsaVersion(notes);
    const flagsTarget = decodeLegacyFlags(header.flags, isa.processors);
    const noteTarget = isaVersion && findTargetByIsaVersion(isaVersion, isa);
    const isFinalized = notes.some(({ name, type }) => name === AMD_NOTE_OWNER && type === HSAIL_NOTE);
    if (flagsTarget || !noteTarget || !isFinalized) return flagsTarget ?? noteTarget;
    return createTarget(noteTarget.processor, { xnack: header.flags & FINALIZER_XNACK ? "on" : "off", sramecc: "off" });
  },
  // The loader reads the ISA note, which cannot express that SRAM ECC is on.
  loadsAs: ({ processor, xnack }) => createTarget(processor, { xnack, sramecc: "off" }),
  identity(this: VersionPlugin, target) {
    return [
      createCodeObjectVersionRecord(2, 1),
      createIsaVersionRecord(getLegacyIsaVersion(target)),
      createVersionRecord(this, (version) => createIsaNameRecord(formatFullTargetName(version, target))),
    ];
  },
});

export type V2Document = DocumentOf<typeof v2>;
