import { LLVM_16_RULES, RULE_PRESETS, type Note, type Target } from "@hsaco/core";
import {
  AMD_NOTE_OWNER,
  createCodeObjectVersionRecord,
  defineVersion,
  findIsaVersion,
  createHiddenArgument,
  formatLegacyIsaName,
  getLegacyIsaVersion,
  createIsaVersionRecord,
  findTargetByIsaVersion,
  createTextEncoding,
  findLegacyUnsupportedReason,
  type DocumentOf,
  type IsaVersion,
} from "@hsaco/hsa-metadata";
import { ARGUMENT_KEYS, KERNEL_KEYS, ROOT_KEYS } from "./keys.ts";
import { LIMITS_2017 } from "./limits.ts";
import { printRuntimeMetadata } from "./print.ts";

const METADATA_NOTE = { name: AMD_NOTE_OWNER, type: 8 };
const OPENCL_HIDDEN_SIZE = 32;

/** In 2017 gfx6 had the ISA version 0.0.0, which is decoded as gfx600. */
const UNVERSIONED_FAMILY = { family: "gfx6", decodedVersion: { major: 6, minor: 0, stepping: 0 } };

function getIsaVersion2017(target: Target): IsaVersion {
  return target.processor.family === UNVERSIONED_FAMILY.family
    ? { major: 0, minor: 0, stepping: 0 }
    : getLegacyIsaVersion(target);
}

/** Runtime metadata 2.1, as LLVM wrote it in February 2017, in a code object that is otherwise v2. */
export const runtimeMetadata = defineVersion({
  name: "runtime-metadata",
  abiVersion: 0,
  capabilities: new Set(["addressSpaces2017"]),
  rules: { ...LLVM_16_RULES, ...RULE_PRESETS[2018] },
  limits: LIMITS_2017,
  descriptor: {
    kind: "amd-kernel-code",
    values(target) {
      const { major, minor, stepping } = getIsaVersion2017(target);
      return {
        versionMinor: 0,
        machineVersionMajor: major,
        machineVersionMinor: minor,
        machineVersionStepping: stepping,
      };
    },
  },
  hiddenArguments: [
    createHiddenArgument(0, "hidden_global_offset_x"),
    createHiddenArgument(8, "hidden_global_offset_y"),
    createHiddenArgument(16, "hidden_global_offset_z"),
    createHiddenArgument(24, "hidden_printf_buffer"),
  ],
  hiddenSize: ({ language }) => (language?.name.startsWith("OpenCL") ? OPENCL_HIDDEN_SIZE : undefined),
  encoding: createTextEncoding({ note: METADATA_NOTE, directive: "amdgpu_runtime_metadata" }, printRuntimeMetadata),
  keys: { root: ROOT_KEYS, kernel: KERNEL_KEYS, argument: ARGUMENT_KEYS },
  listsKernel: ({ fn }) => !fn.lacksArgumentTypes,
  whyUnsupported: (target) => findLegacyUnsupportedReason(target, "the runtime metadata of 2017"),
  formatTarget: formatLegacyIsaName,
  encodeFlags: () => 0,
  recognizes: (notes: readonly Note[]) =>
    notes.some(({ name, type }) => name === METADATA_NOTE.name && type === METADATA_NOTE.type),
  decodeTarget(_, notes, isa) {
    const isaVersion = findIsaVersion(notes);
    return (
      isaVersion && findTargetByIsaVersion(isaVersion.major === 0 ? UNVERSIONED_FAMILY.decodedVersion : isaVersion, isa)
    );
  },
  identity: (target) => [createCodeObjectVersionRecord(2, 1), createIsaVersionRecord(getIsaVersion2017(target))],
});

export type RuntimeMetadataDocument = DocumentOf<typeof runtimeMetadata>;
