import { LLVM_16_RULES, type VersionPlugin } from "@hsaco/core";
import {
  defineVersion,
  formatFullTargetName,
  HIDDEN_SLOTS,
  createMsgpackEncoding,
  type DocumentOf,
  createVersionRecord,
} from "@hsaco/hsa-metadata";
import { decodeLegacyFlags, encodeLegacyFlags, formatLegacyTargetId } from "@hsaco/isa-info";
import { ARGUMENT_KEYS, KERNEL_KEYS, ROOT_KEYS } from "./keys.ts";

export * from "@hsaco/hsa-metadata/version-exports";

/** Code object v3: the 64-byte kernel descriptor, and metadata in msgpack. */
export const v3 = defineVersion({
  name: "3",
  abiVersion: 1,
  capabilities: new Set(),
  rules: LLVM_16_RULES,
  descriptor: { kind: "kernel-descriptor" },
  hiddenArguments: HIDDEN_SLOTS,
  encoding: createMsgpackEncoding(LLVM_16_RULES),
  keys: { root: ROOT_KEYS, kernel: KERNEL_KEYS, argument: ARGUMENT_KEYS },
  whyUnsupported({ processor }) {
    if (!processor.generic || this.capabilities.has("genericTargets")) return undefined;
    return `code object v${this.name} does not support generic targets such as ${processor.name}; use v6 or later`;
  },
  formatTarget: formatLegacyTargetId,
  encodeFlags: encodeLegacyFlags,
  decodeTarget: (header, _, isa) => decodeLegacyFlags(header.flags, isa.processors),
  identity(this: VersionPlugin, target) {
    return [
      createVersionRecord(this, (version) => ({
        directive: `.amdgcn_target "${formatFullTargetName(version, target)}"`,
      })),
    ];
  },
});

export type V3Document = DocumentOf<typeof v3>;
