import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { nodeHost as host } from "@hsaco/host-node";
import { build, bundle, disassemble, extract, replaceCodeObject } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { runTool } from "@hsaco/tools/reference/run";
import { describe, expect, test } from "vitest";
import { readWithComgr } from "./comgr/read.ts";

const MARKER = "s_sleep 77";

const buildSource = (content: string): Promise<Uint8Array> => build({ name: "k.s", content }, { check: false });

/** Returns each code object of a host file, as llvm-objdump extracts it, by the end of its entry ID. */
function extractWithLlvm(name: string, bytes: Uint8Array): Map<string, Buffer> {
  const directory = getScratchPath(`replace-${name}`);
  mkdirSync(directory);
  runTool("llvm-objdump-22", ["--offloading", getScratchPath(`replace-${name}/library.so`, bytes)]);
  const fileNames = readdirSync(directory).filter((fileName) => fileName.includes("--gfx"));
  return new Map(fileNames.map((fileName) => [fileName.split("--")[1]!, readFileSync(join(directory, fileName))]));
}

describe("rocRAND", async () => {
  const library = readFileSync(getLibraryPath("rocrand"));
  const originals = extractWithLlvm("original", library);
  const source = await disassemble(library, { targets: ["gfx1030"] });

  test("does not grow in an unedited round trip", async () => {
    expect((await buildSource(source)).length).toBeLessThanOrEqual(originals.get("gfx1030")!.length);
  });

  test("with a patched kernel is read by LLVM and comgr, and its other objects are unchanged", async () => {
    const object = await buildSource(source.replace("\ts_endpgm", `\t${MARKER}\n\ts_endpgm`));
    const patched = await replaceCodeObject(library, object, { host });
    expect(patched).toHaveLength(library.length);
    const objects = extractWithLlvm("patched", patched);
    expect([...objects.keys()]).toEqual([...originals.keys()]);
    for (const [target, bytes] of objects)
      expect(bytes.equals(target === "gfx1030" ? object : originals.get(target)!), target).toBe(true);
    const patchedObject = objects.get("gfx1030")!;
    expect(String(runTool("llvm-objdump-22", ["-d", getScratchPath("patched.co", patchedObject)]))).toMatch(
      /s_sleep (77|0x4d)/,
    );
    expect(readWithComgr(patchedObject).metadata).toEqual(readWithComgr(originals.get("gfx1030")!).metadata);
  });

  test("takes a much larger kernel with stripDebug, which comgr still reads", async () => {
    const object = await buildSource(source.replace("\ts_endpgm", "\ts_endpgm\n.fill 2000, 4, 0xbf800000"));
    const strippedObject = extractWithLlvm(
      "stripped",
      await replaceCodeObject(library, object, { host, stripDebug: true }),
    ).get("gfx1030")!;
    expect(readWithComgr(strippedObject)).toEqual(readWithComgr(object));
  });
});

describe("a larger object", async () => {
  const buildKernel = (target: string, nopCount: number): Promise<Uint8Array> =>
    build({ target, kernels: [{ name: `k${target}`, code: { asm: `.rept ${nopCount}\ns_nop 0\n.endr\ns_endpgm` } }] });
  const [first, second, larger] = await Promise.all([
    buildKernel("gfx942", 1),
    buildKernel("gfx1100", 1),
    buildKernel("gfx942", 3001),
  ]);
  const paths = [getScratchPath("first.co", first), getScratchPath("second.co", second)];

  test("in a zstd bundle is read by clang-offload-bundler", async () => {
    const patched = await replaceCodeObject(await bundle([first, second], { host, compress: true }), larger, { host });
    const args = [
      "--unbundle",
      "--type=o",
      "--targets=hipv4-amdgcn-amd-amdhsa--gfx942",
      `--input=${getScratchPath("patched.hipfb", patched)}`,
    ];
    expect(runTool("clang-offload-bundler-22", [...args, "--output=-"]).equals(larger)).toBe(true);
  });

  test("in a static archive leaves a valid symbol table", async () => {
    const objectPaths = await Promise.all(
      [first, second, larger].map(async (bytes, index) =>
        getScratchPath(
          `member${index}.o`,
          await build({ name: "k.s", content: await disassemble(bytes) }, { emit: "relocatable" }),
        ),
      ),
    );
    const archivePath = getScratchPath("kernels.a");
    runTool("llvm-ar-22", ["rcs", archivePath, ...objectPaths.slice(0, 2)]);
    const patchedPath = getScratchPath("patched.a", await replaceCodeObject(archivePath, objectPaths[2]!, { host }));
    expect(String(runTool("llvm-nm-22", ["--print-armap", patchedPath]))).toContain("kgfx1100.kd in member1.o");
    expect(runTool("llvm-ar-22", ["p", patchedPath, "member0.o"]).equals(readFileSync(objectPaths[2]!))).toBe(true);
  });

  test("in a zip file is read by Python", async () => {
    const zipPath = getScratchPath("kernels.zip");
    runTool("python3", ["-m", "zipfile", "-c", zipPath, ...paths]);
    const patched = await replaceCodeObject(zipPath, larger, { host });
    const directory = getScratchPath("unzipped");
    runTool("python3", ["-m", "zipfile", "-e", getScratchPath("patched.zip", patched), directory]);
    const objects = await Array.fromAsync(extract(directory, { host }), ({ bytes }) => bytes.toHex());
    expect(objects).toEqual([larger.toHex(), second.toHex()]);
  });
});
