import { readFileSync } from "node:fs";
import type { ImplicitInput } from "@hsaco/core";
import { build, type Manifest, type ManifestArgument, type ManifestKernel } from "@hsaco/preset";
import { printAssembly } from "@hsaco/streamer-asm";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { beforeAll, describe, expect, test } from "vitest";
import { readObject, services } from "@hsaco/tools/samples/read";
import { readWithComgr } from "./comgr/read.ts";
import { assembleToObject } from "./objects/llvm.ts";
import {
  type KernelRow,
  type LlvmView,
  type PcRelativeUse,
  type SymbolRow,
  viewWithLlvm,
} from "./objects/llvm-view.ts";

const TARGETS = [
  "gfx803",
  "gfx900:xnack-",
  "gfx906:xnack-",
  "gfx908:xnack-",
  "gfx90a:xnack-",
  "gfx90a:xnack+",
  "gfx1030",
];
const KERNELS_PER_TARGET = 80;

let library: string | undefined;

function readOriginalObject(target: string): Buffer {
  if (!library) {
    // The objects are extracted beside the library, so it is copied first.
    library = getScratchPath("rocrand.so", readFileSync(getLibraryPath("rocrand")));
    runTool("llvm-objdump-22", ["--offloading", library]);
  }
  return readFileSync(`${library}.0.hipv4-amdgcn-amd-amdhsa--${target}`);
}

/** Reads the fields of a kernel's descriptor, at the offsets in the specification. */
function readDescriptor(view: LlvmView, kernel: KernelRow) {
  const symbol = view.symbols.get(kernel[".symbol"])!;
  const bytes = view.getSymbolBytes(symbol);
  return {
    segmentSizes: [0, 4, 8].map((offset) => bytes.readUInt32LE(offset)),
    entry: symbol.address + Number(bytes.readBigInt64LE(16)),
    rsrc3: bytes.readUInt32LE(44),
    rsrc1: bytes.readUInt32LE(48),
    rsrc2: bytes.readUInt32LE(52),
    properties: bytes.readUInt16LE(56),
  };
}

function getEnabledInputs({ properties, rsrc2 }: ReturnType<typeof readDescriptor>): ImplicitInput[] {
  const workitemIds = (rsrc2 >> 11) & 3;
  const enabledInputs = {
    "dispatch-ptr": properties & 0x2,
    "queue-ptr": properties & 0x4,
    "dispatch-id": properties & 0x10,
    "flat-scratch-init": properties & 0x20,
    "workgroup-id-y": rsrc2 & 0x100,
    "workgroup-id-z": rsrc2 & 0x200,
    "workitem-id-y": workitemIds >= 1,
    "workitem-id-z": workitemIds >= 2,
  };
  return Object.entries(enabledInputs).flatMap(([input, isEnabled]) => (isEnabled ? (input as ImplicitInput) : []));
}

/** Metadata has offsets, not alignments, so each argument gets the largest alignment that its offset allows. */
function getExplicitArguments(kernel: KernelRow): ManifestArgument[] {
  return kernel[".args"]
    .filter((row) => !row[".value_kind"].startsWith("hidden_"))
    .map(({ ".offset": offset, ".size": size, ".value_kind": kind }) => {
      const align = Math.min(offset & -offset || Infinity, kernel[".kernarg_segment_align"]!);
      return kind === "global_buffer" ? { type: "global char*", typeName: "", align } : { size, align };
    });
}

const containsAddress = ({ address, size }: SymbolRow, target: number) => target >= address && target < address + size;

/** Finds the data symbols that are not descriptors. */
function findConstants(view: LlvmView): SymbolRow[] {
  return [...view.symbols.values()].filter(({ type, name }) => type === "OBJECT" && !name.endsWith(".kd"));
}

function describeKernel(
  view: LlvmView,
  kernel: KernelRow,
  uses: readonly PcRelativeUse[],
  target: string,
): ManifestKernel {
  const descriptor = readDescriptor(view, kernel);
  const inputs = getEnabledInputs(descriptor);
  const entry = view.symbols.get(kernel[".name"])!;
  const code = view.getSymbolBytes(entry);
  const relocations = uses
    .filter(({ pcAddress }) => containsAddress(entry, pcAddress))
    .flatMap(({ pcAddress, target: address }) => {
      const constant = findConstants(view).find((symbol) => containsAddress(symbol, address))!;
      return (
        [
          ["rel32_lo", 4],
          ["rel32_hi", 12],
        ] as const
      ).map(([type, distance]) => {
        const offset = pcAddress - entry.address + distance;
        code.writeUInt32LE(0, offset);
        return { offset, type, symbol: constant.name, addend: address - constant.address + distance };
      });
    });
  // Metadata counts VCC, XNACK_MASK and FLAT_SCRATCH among the SGPRs, and on gfx90a the AGPRs among the VGPRs.
  const hasFlatScratch = inputs.includes("flat-scratch-init") && target !== "gfx1030";
  const reservedSgprs = hasFlatScratch ? 6 : target.endsWith("xnack+") ? 4 : 2;
  const agprs = kernel[".agpr_count"] ?? 0;
  return {
    name: kernel[".name"],
    args: getExplicitArguments(kernel),
    uses: inputs,
    maxWorkgroupSize: kernel[".max_flat_workgroup_size"],
    wavefrontSize: kernel[".wavefront_size"] as 32 | 64,
    floatMode: (descriptor.rsrc1 >> 16) & 3 ? undefined : { denormals32: "flush" },
    resources: {
      vgprs: kernel[".vgpr_count"]! - (target.startsWith("gfx90a") ? agprs : 0),
      agprs,
      sgprs: kernel[".sgpr_count"]! - reservedSgprs,
      lds: kernel[".group_segment_fixed_size"],
      scratch: kernel[".private_segment_fixed_size"],
      sgprSpills: kernel[".sgpr_spill_count"],
      vgprSpills: kernel[".vgpr_spill_count"],
    },
    code: { bytes: code },
    relocations,
  };
}

/** Creates a manifest of the object. Constants are in reverse order, so that every PC-relative offset changes. */
function createManifest(view: LlvmView, uses: readonly PcRelativeUse[], target: string): Manifest {
  return {
    target,
    codeObjectVersion: 4,
    language: { name: "OpenCL C", version: [2, 0] },
    kernels: view.kernels.map((kernel) => describeKernel(view, kernel, uses, target)),
    data: findConstants(view)
      .sort((a, b) => b.address - a.address)
      .map((symbol) => ({
        name: symbol.name,
        linkage: "internal",
        constant: true,
        bytes: view.getSymbolBytes(symbol),
      })),
  };
}

/**
 * Returns a kernel's code, with each PC-relative literal replaced by the data from its target to the end of that
 * variable.
 */
function describeCodeAndData(view: LlvmView, uses: readonly PcRelativeUse[], name: string) {
  const entry = view.symbols.get(name)!;
  const code = view.getSymbolBytes(entry);
  const data = uses
    .filter(({ pcAddress }) => containsAddress(entry, pcAddress))
    .map(({ pcAddress, target }) => {
      for (const distance of [4, 12]) code.writeUInt32LE(0, pcAddress - entry.address + distance);
      const constant = findConstants(view).find((symbol) => containsAddress(symbol, target))!;
      return view.getSymbolBytes(constant).toString("hex", target - constant.address);
    });
  return { code: code.toString("hex"), data };
}

/** Converts numbers to strings, as comgr returns them. */
const stringifyNumbers = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "number" ? String(item) : item)));

describe.each(TARGETS)("rocRAND for %s", (target) => {
  let originalObject: Buffer;
  let original: LlvmView;
  let originalUses: readonly PcRelativeUse[];
  let bytes: Uint8Array;
  let rebuilt: LlvmView;

  beforeAll(async () => {
    originalObject = readOriginalObject(target);
    original = viewWithLlvm(originalObject);
    originalUses = original.pcRelativeUses;
    bytes = await build(createManifest(original, originalUses, target));
    rebuilt = viewWithLlvm(bytes);
  });

  test("has the original header flags and metadata", () => {
    expect(original.kernels).toHaveLength(KERNELS_PER_TARGET);
    expect(rebuilt.flags).toBe(original.flags);
    // The compiler that built rocRAND still wrote this v5 key under v4.
    expect(rebuilt.kernels.map((kernel) => ({ ...kernel, ".uses_dynamic_stack": false }))).toEqual(original.kernels);
  });

  test("has the original segment sizes, register allocation and enabled registers", () => {
    // gfx1030 ignores the SGPR blocks, which that compiler filled in, and LLVM now turns forward progress on.
    const ignoredInRsrc1 = target === "gfx1030" ? 0x800003c0 : 0;
    const summarizeDescriptors = (view: LlvmView) =>
      view.kernels.map((kernel) => {
        const { entry, rsrc1, ...words } = readDescriptor(view, kernel);
        const entryError = entry - view.symbols.get(kernel[".name"])!.address;
        return {
          name: kernel[".name"],
          ...words,
          rsrc1: rsrc1 & ~ignoredInRsrc1,
          entryError,
          entryAlignment: entry % 256,
        };
      });
    expect(summarizeDescriptors(rebuilt)).toEqual(summarizeDescriptors(original));
  });

  test("has the original code, which refers to the same constants", () => {
    const uses = rebuilt.pcRelativeUses;
    expect(originalUses.length).toBeGreaterThan(0);
    const getDistances = (pcRelativeUses: readonly PcRelativeUse[]) =>
      pcRelativeUses.map((use) => use.target - use.pcAddress);
    expect(getDistances(uses)).not.toEqual(getDistances(originalUses));
    for (const { ".name": name } of original.kernels) {
      expect(describeCodeAndData(rebuilt, uses, name), name).toEqual(describeCodeAndData(original, originalUses, name));
    }
  });

  test("gets the original allocation when its registers are counted from llvm-objdump's text", async () => {
    const listing = String(runTool("llvm-objdump-22", ["-d", getScratchPath("listed.hsaco", originalObject)]));
    // Zeros pad the kernels, and are listed too.
    const texts = new Map(Array.from(listing.matchAll(/<(\w+)>:\n((?:\t.*\n)+)/g), ([, name, text]) => [name, text!]));
    const manifest = createManifest(original, [], target);
    const kernels = manifest.kernels!.map(({ resources, ...kernel }) => ({
      ...kernel,
      relocations: undefined,
      resources: { lds: resources!.lds, scratch: resources!.scratch },
      code: { asm: texts.get(kernel.name)!.replace(/\t(\t\.{3}|.*: 0{8})\n/g, "") },
    }));
    const countedView = viewWithLlvm(await build({ ...manifest, kernels }));
    const describeRegisters = (view: LlvmView) =>
      view.kernels.map((kernel) => {
        const { rsrc1, rsrc3 } = readDescriptor(view, kernel);
        const blocks = rsrc1 & (target === "gfx1030" ? 0x3f : 0x3ff);
        return [kernel[".vgpr_count"], kernel[".agpr_count"], kernel[".sgpr_count"], blocks, rsrc3].join();
      });
    expect(describeRegisters(countedView)).toEqual(describeRegisters(original));
  });

  test("is read by comgr", () => {
    const { metadata, symbols } = readWithComgr(bytes);
    expect(metadata["amdhsa.kernels"]).toEqual(stringifyNumbers(rebuilt.kernels));
    for (const name of original.kernels.flatMap((kernel) => [kernel[".name"], kernel[".symbol"]])) {
      expect(symbols[name]).toEqual({
        address: rebuilt.symbols.get(name)!.address,
        size: original.symbols.get(name)!.size,
      });
    }
  });

  test("is unchanged after being printed, assembled and linked", async () => {
    const [processor, xnack] = target.split(":");
    const text = await printAssembly(readObject(originalObject), services);
    const relinkedView = viewWithLlvm(
      linkShared([assembleToObject(text, { processor, flags: xnack ? [`-mattr=${xnack.at(-1)}xnack`] : [] })]),
    );
    const uses = relinkedView.pcRelativeUses;
    expect(relinkedView.kernels).toEqual(original.kernels);
    for (const kernel of original.kernels) {
      const name = kernel[".name"];
      expect(readDescriptor(relinkedView, kernel)).toEqual({
        ...readDescriptor(original, kernel),
        entry: relinkedView.symbols.get(name)!.address,
      });
      expect(describeCodeAndData(relinkedView, uses, name), name).toEqual(
        describeCodeAndData(original, originalUses, name),
      );
    }
  });
});

test.each([2, 3, 4, 5, 6])("comgr and llvm-readelf read rocRAND rebuilt as code object v%i", async (version) => {
  const target = "gfx803";
  const original = viewWithLlvm(readOriginalObject(target));
  const bytes = await build({
    ...createManifest(original, original.pcRelativeUses, target),
    codeObjectVersion: version,
  });
  const { symbols: expectedSymbols } = viewWithLlvm(bytes);
  const { metadata, symbols } = readWithComgr(bytes);
  const getResourceUsage = (kernel: KernelRow) => [
    kernel[".name"],
    kernel[".vgpr_count"],
    kernel[".group_segment_fixed_size"],
  ];
  const getV2ResourceUsage = (kernel: { Name: string; CodeProps: Record<string, string> }) => [
    kernel.Name,
    kernel.CodeProps["NumVGPRs"],
    kernel.CodeProps["GroupSegmentFixedSize"],
  ];
  const actual =
    version === 2
      ? (metadata["Kernels"] as Parameters<typeof getV2ResourceUsage>[0][]).map(getV2ResourceUsage)
      : (metadata["amdhsa.kernels"] as KernelRow[]).map(getResourceUsage);
  expect(actual).toEqual(stringifyNumbers(original.kernels.map(getResourceUsage)));
  for (const kernel of original.kernels) {
    const name = kernel[version === 2 ? ".name" : ".symbol"];
    const { address, size } = expectedSymbols.get(name)!;
    expect(symbols[name]).toEqual({ address, size });
  }
});
