// Two builds of one small library, for the tests of the report page.

import type { ManifestKernel } from "@hsaco/frontend-manifest";
import { build } from "@hsaco/preset";

export const MARKUP_NAME = `</script><img src=x onerror="document.title='run'"><!--$&$\``;

const END_PROGRAM = { hex: "000081bf" };

function createKernel(name: string, vgprs: number, overrides?: Partial<ManifestKernel>): ManifestKernel {
  return { name, maxWorkgroupSize: 256, resources: { vgprs, sgprs: 10 }, code: END_PROGRAM, ...overrides };
}

const createScaleKernel = (vgprs: number): ManifestKernel =>
  createKernel("_Z5scalePfi", vgprs, {
    args: [
      { name: "factor", type: "int" },
      { name: "data", type: "global float*" },
      { name: "table", size: 4000, align: 16 },
    ],
    uses: ["workgroup-id-y"],
  });

export const buildKernels = (kernels: ManifestKernel[]): Promise<Uint8Array> =>
  build({ target: "gfx942", kernels }, { check: false });

export const createNamedKernel = (name: string): ManifestKernel => createKernel(name, 4);

/** Adds a kernel whose largest work-group exceeds the VGPR file. `build` rejects that, so the note is patched. */
async function buildWithOversizedKernel(...kernels: ManifestKernel[]): Promise<Uint8Array> {
  const file = Buffer.from(await buildKernels([...kernels, createKernel("greedy", 200, { maxWorkgroupSize: 512 })]));
  const keyPrefix = ".max_flat_workgroup_size\xcd";
  file.writeUInt16BE(1024, file.lastIndexOf(keyPrefix, "latin1") + keyPrefix.length);
  return file;
}

export const buildOldLibrary = (): Promise<Uint8Array> =>
  buildWithOversizedKernel(createScaleKernel(60), createKernel("steady", 8), createKernel("retired", 8));

/** Compared with the old build, `scale` has more VGPRs, `retired` is removed and one kernel is added. */
export const buildNewLibrary = (): Promise<Uint8Array> =>
  buildWithOversizedKernel(createScaleKernel(100), createKernel("steady", 8), createKernel(MARKUP_NAME, 4));
