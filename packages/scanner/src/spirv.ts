import type { ObjectIdentity, Origin } from "@hsaco/analysis";

/** The target ID of SPIR-V that HIP compiles for the GPU at load time. */
export const SPIRV_TARGET = "amdgcnspirv";

export function getSpirvIdentity({ file, path, offset, size }: Origin): ObjectIdentity {
  return { file, path, offset, size, target: SPIRV_TARGET, codeObjectVersion: null };
}
