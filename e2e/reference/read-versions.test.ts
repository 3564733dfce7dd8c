import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inspect } from "@hsaco/preset";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";
import { parseKernels, extractMetadata } from "./reading/readelf.ts";

/** Kernels at full occupancy, limited by VGPRs and by LDS, with spills, and padded to a low maximum of waves per EU. */
const createModule = (version: number) => `
@shared = addrspace(3) global [6000 x i32] undef
define amdgpu_kernel void @light(ptr addrspace(1) %p, i16 %n) { store i16 %n, ptr addrspace(1) %p
  ret void }
define amdgpu_kernel void @wide() #0 { call void asm sideeffect "", "~{v130}"()
  ret void }
define amdgpu_kernel void @tiled(i32 %n) #1 !reqd_work_group_size !1 { store volatile i32 %n, ptr addrspace(3) @shared
  ret void }
define amdgpu_kernel void @spilling(ptr addrspace(1) %p) #2 {
  %a = load volatile <32 x i32>, ptr addrspace(1) %p
  %b = load volatile <32 x i32>, ptr addrspace(1) %p
  store volatile <32 x i32> %a, ptr addrspace(1) %p
  store volatile <32 x i32> %b, ptr addrspace(1) %p
  ret void }
define amdgpu_kernel void @capped() #3 { ret void }
attributes #3 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="1,3" }
attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }
attributes #1 = { "amdgpu-flat-work-group-size"="128,128" }
attributes #2 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-num-vgpr"="44" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 ${version * 100}}
!1 = !{i32 64, i32 2, i32 1}
`;

test.each([
  [16, 2, "gfx803", "", "gfx803"],
  [16, 2, "gfx906", "-xnack,+sramecc", "gfx906:sramecc+:xnack-"],
  [16, 3, "gfx900", "+xnack", "gfx900:xnack+"],
  [16, 3, "gfx1030", "", "gfx1030"],
  [22, 4, "gfx1030", "+cumode,+wavefrontsize64", "gfx1030"],
  [22, 4, "gfx900", "", "gfx900"],
  [22, 5, "gfx1100", "", "gfx1100"],
  [22, 5, "gfx700", "", "gfx700"],
  [22, 6, "gfx12-generic", "", "gfx12-generic"],
])("an object from llc-%i, version %i, for %s %s", async (release, codeObjectVersion, processor, features, target) => {
  const flags = [
    "-mtriple=amdgcn-amd-amdhsa",
    `-mcpu=${processor}`,
    `-mattr=${features}`,
    `--amdhsa-code-object-version=${codeObjectVersion}`,
  ];
  const compileModule = (type: string) =>
    runTool(`llc-${release}`, [...flags, `-filetype=${type}`], createModule(codeObjectVersion));
  const relocatable = getScratchPath("version.o", compileModule("obj"));
  const linked = getScratchPath("version.hsaco", linkShared([readFileSync(relocatable)], `ld.lld-${release}`));
  const listing = String(runTool(`llvm-readelf-${release}`, ["--notes", relocatable]));
  const readCommentValues = (label: string) =>
    Array.from(String(assembly).matchAll(new RegExp(`^; ${label} (\\d+)`, "gm")), (match) => Number(match[1]));
  const assembly = compileModule("asm");
  const [sizes, waves] = [readCommentValues("codeLenInByte ="), readCommentValues("Occupancy:")];
  // For these kernels, LLVM 22's estimate equals the hardware's occupancy. LLVM 16 estimates differently.
  const kernels = parseKernels(listing).map((kernel, index) => ({
    ...kernel,
    codeSize: sizes[index],
    ...(release === 22 && { wavesPerEU: waves[index] }),
  }));
  expect(kernels).toMatchObject([
    {},
    { vgprs: 131 },
    { lds: 24_000 },
    { vgprSpills: expect.toSatisfy((count) => count > 0) },
    { vgprs: 0 },
  ]);
  const report = { target, codeObjectVersion, kernels };
  expect(await inspect([readFileSync(relocatable), readFileSync(linked)])).toMatchObject([report, report]);
  expect(runCli(["metadata", linked]).stdout).toBe(extractMetadata(listing));
});

test("a stripped object, and one with no section table, keep their kernels", async () => {
  const object = runTool("llc-22", ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=obj"], createModule(5));
  const linked = linkShared([object]);
  const [unstrippedReport] = await inspect(linked);
  const inspectStripped = (flag: string) => inspect(runTool("llvm-objcopy-22", [flag, "-", "-"], linked));
  expect((await inspectStripped("--strip-all"))[0]!.kernels).toEqual(unstrippedReport!.kernels);
  const [sectionlessReport] = await inspectStripped("--strip-sections");
  expect(sectionlessReport!.kernels).toMatchObject(
    unstrippedReport!.kernels.map(({ name, vgprs }) => ({ name, vgprs, codeSize: null })),
  );
});
