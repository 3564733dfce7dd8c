import { LLVM_22_RULES, type KernelPlan, type VersionPlugin } from "@hsaco/core";
import {
  parseDimensionsAttribute,
  extendVersion,
  formatFullTargetName,
  INTEGER,
  createListShape,
  createMsgpackEncoding,
  STRING,
  type DocumentOf,
  createVersionRecord,
} from "@hsaco/hsa-metadata";
import { v3 } from "@hsaco/hsa-metadata-v3";
import { decodeFlags, encodeFlags, formatTargetId } from "@hsaco/isa-info";

export * from "@hsaco/hsa-metadata/version-exports";

const UNLIMITED_COUNTS = [0, 2 ** 32 - 1];

function findMaxWorkgroupCount({ fn }: KernelPlan, axis: number): number | undefined {
  const count = parseDimensionsAttribute(fn, "amdgpu-max-num-workgroups")?.[axis];
  return count === undefined || UNLIMITED_COUNTS.includes(count) ? undefined : count;
}

const UNCHECKED_INTEGER = { shape: INTEGER, unchecked: true } as const;
const { root, argument } = v3.keys;

/** Code object v4: target IDs, which distinguish "any" from "on". The reference is LLVM 22 from this version on. */
export const v4 = extendVersion(v3, {
  name: "4",
  abiVersion: 2,
  rules: LLVM_22_RULES,
  encoding: createMsgpackEncoding(LLVM_22_RULES),
  rootKeys: {
    "amdhsa.target": {
      shape: STRING,
      required: true,
      unchecked: true,
      write: (_, { version, target }) => formatFullTargetName(version, target),
    },
    "amdhsa.version": { ...root["amdhsa.version"], write: () => [1, 1] },
  },
  kernelKeys: {
    // Generated from v6 on, but checked by LLVM 22's assembler under every version.
    ".cluster_dims": { shape: createListShape(INTEGER, 3) },
    ".max_num_workgroups_x": { ...UNCHECKED_INTEGER, write: (kernel) => findMaxWorkgroupCount(kernel, 0) },
    ".max_num_workgroups_y": { ...UNCHECKED_INTEGER, write: (kernel) => findMaxWorkgroupCount(kernel, 1) },
    ".max_num_workgroups_z": { ...UNCHECKED_INTEGER, write: (kernel) => findMaxWorkgroupCount(kernel, 2) },
  },
  argumentKeys: {
    ".access": { ...argument[".access"], write: ({ access }) => (access === "none" ? undefined : access) },
    ".actual_access": { ...argument[".actual_access"], write: (arg) => arg.actualAccess },
  },
  formatTarget: formatTargetId,
  encodeFlags,
  decodeTarget: (header, _, isa) => decodeFlags(header.flags, isa.processors),
  identity(this: VersionPlugin, target) {
    return [
      ...v3.identity(target),
      createVersionRecord(this, ({ name }) => ({ directive: `.amdhsa_code_object_version ${name}` })),
    ];
  },
});

export type V4Document = DocumentOf<typeof v4>;
