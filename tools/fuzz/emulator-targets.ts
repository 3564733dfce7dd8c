// Targets for the emulator and for the files that `hsaco run` reads.

import { SectionType } from "@hsaco/core";
import { build, runKernel } from "@hsaco/preset";
import { mutateBytes } from "@hsaco/testing/mutate";
import { encodeNpy, parseNpy } from "../../packages/cli/src/run/npy.ts";
import type { Command, FuzzTarget, InputGenerator } from "./commands.ts";
import { mutateElf, parseElfSample } from "./mutate-binary.ts";

/** Has an instruction of each memory space, which a changed bit turns into its neighbours. */
const KERNEL = `
  s_load_dwordx2 s[8:9], kernarg_ptr, 0
  v_lshlrev_b32 v1, 2, v0
  s_mov_b32 s10, 512
  s_mov_b32 s11, 0x31014000
  s_mov_b32 m0, 0
  global_load_dword v2, v1, s[8:9]
  buffer_load_dword v3, v1, s[8:11], m0 offen
  buffer_load_format_x v3, v1, s[8:11], m0 offen
  ds_write_b32 v1, v2
  s_nop 0
  ds_add_rtn_u32 v4, v1, v3
  s_cbranch_execz 0
  s_buffer_load_dword s12, s[8:11], 0
  global_atomic_add v1, v4, s[8:9]
  s_endpgm`;

async function prepareKernels(): Promise<InputGenerator> {
  const resources = { lds: 512, scratch: 64, vgprs: 64 };
  const kernels = [{ name: "k", args: [{ name: "p", type: "uint*" }], resources, code: { asm: KERNEL } }];
  const targets = ["gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1201"];
  const samples = (await Promise.all(targets.map((target) => build({ target, kernels }, { check: false })))).map(
    parseElfSample,
  );
  return (random) => {
    const sample = random.pick(samples);
    if (random.nextBoolean(0.3)) return mutateElf(sample, random);
    const bytes = sample.bytes.slice();
    const { offset, size } = random.pick(sample.sections.filter(({ type }) => type === SectionType.progbits));
    for (let count = random.nextInteger(1, 3); count > 0; count--)
      bytes[offset + random.nextInteger(0, Math.min(size, 128) - 1)]! ^= 1 << random.nextInteger(0, 7);
    return bytes;
  };
}

const run: Command = ({ file }) =>
  runKernel(file, { args: [new Uint32Array(128)], grid: 128, workgroupSize: 128, maxInstructions: 10_000 });

const convertNpy: Command = async ({ file }) => void encodeNpy(parseNpy(file.content, file.name));

const NPY_SAMPLE = encodeNpy({ bytes: new Uint8Array(24), type: "f32", shape: [2, 3] });

export const EMULATOR_TARGETS: Readonly<Record<string, FuzzTarget>> = {
  emulator: { file: "k.hsaco", commands: { run }, prepare: prepareKernels },
  npy: { file: "a.npy", commands: { convertNpy }, prepare: () => (random) => mutateBytes(NPY_SAMPLE, random) },
};
