import { expect, test } from "vitest";
import { encodeUtf8, type Host } from "@hsaco/core";
import { abi } from "@hsaco/preset";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { useRegisters } from "./llc/llvm.ts";
import { getLlvmFlags, type Configuration } from "./ir/opt.ts";

/** Generates kernels and functions with their own frames and registers, and with every kind of call between them. */
function generateModule(random: Random): string {
  const count = random.nextInteger(2, 6);
  const hasCycles = random.nextBoolean(0.5);
  const generateBody = (index: number, isKernel: boolean): string => {
    const possibleCallees = Array.from({ length: count }, (_, calleeIndex) => calleeIndex).filter(
      (calleeIndex) => hasCycles || isKernel || calleeIndex >= index,
    );
    const calls = random.pickSubset(possibleCallees, 0.3).map((calleeIndex) => `call void @f${calleeIndex}(ptr %f)`);
    const unknownCalls = random.pickSubset(["call void @external()", "call void %f()"], 0.06);
    const frame = `%frame = alloca [${random.nextInteger(1, 50)} x i32], addrspace(5)\nstore volatile i32 0, ptr addrspace(5) %frame`;
    const dynamic =
      "%n = ptrtoint ptr %f to i32\n%more = alloca i32, i32 %n, addrspace(5)\nstore volatile i32 0, ptr addrspace(5) %more";
    const statements = [
      ...random.pickSubset([frame], 0.7),
      ...random.pickSubset([dynamic], 0.1),
      useRegisters({ v: random.nextInteger(1, 60), s: random.nextInteger(1, 30) }),
      ...calls,
      ...unknownCalls,
    ];
    return `{\n${statements.join("\n")}\nret void\n}`;
  };
  const functions = random.generateList(count, count, (index) => {
    const text = generateBody(index, false);
    const isLeaf = !text.includes("call void @") && !text.includes("call void %");
    const mayRecurse = hasCycles || text.includes(`@f${index}(`) || random.nextBoolean(0.1);
    const tail =
      isLeaf && !text.includes("alloca") && index + 1 < count ? `tail call void @f${index + 1}(ptr %f)\n` : "";
    return `define ${random.pick(["", "hidden"])} void @f${index}(ptr %f) noinline ${mayRecurse ? "" : "norecurse"} ${text.replace("ret void", `${tail}ret void`)}`;
  });
  const kernels = random.generateList(
    3,
    3,
    (index) => `define amdgpu_kernel void @k${index}(ptr %f) ${generateBody(0, true)}`,
  );
  return ["declare void @external()", ...functions, ...kernels].join("\n");
}

/** Creates a manifest that gives each function the resources that llc 22 reports for its own code. */
function createManifest(ir: string, assembly: string): object {
  const entries = Array.from(ir.matchAll(/^define .*@(\w+)\([^]*?^}/gm), ([text, name]) => {
    const readOwnUsage = (symbolSuffix: string): number =>
      Number(new RegExp(`\\.set ${name}\\.${symbolSuffix}, (?:max\\(|or\\()?(\\d+)`).exec(assembly)![1]);
    const calls = Array.from(text.matchAll(/(tail )?call void [@%](\w+)\(/g), ([, tail, callee]) =>
      callee === "f" ? {} : { callee, tail: tail !== undefined },
    );
    const resources = {
      vgprs: readOwnUsage("num_vgpr"),
      sgprs: readOwnUsage("numbered_sgpr"),
      scratch: readOwnUsage("private_seg_size"),
      dynamicAlloca: text.includes("%more"),
    };
    return { name, code: { hex: "000081bf" }, resources, calls };
  });
  return {
    ir: "input.ll",
    kernels: entries.filter(({ name }) => name!.startsWith("k")),
    functions: entries.filter(({ name }) => name!.startsWith("f")),
  };
}

const compileToAssembly = (ir: string, configuration: Configuration): string =>
  String(runTool(`llc-${getReferenceRelease(configuration.version)}`, getLlvmFlags(configuration), ir));

test("stack sizes and register counts add up over the call graph as llc's do", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 8 * TEST_SCALE; round++) {
    const ir = generateModule(random);
    const host: Host = { resolve: (path) => path, join: (_, path) => path, readFile: () => encodeUtf8(ir) };
    // Only v5 reports frame sizes without an assumed size added to them.
    const assemblyV5 = compileToAssembly(ir, { processor: "gfx900", version: 5 });
    const manifest = { name: "input.json", content: JSON.stringify(createManifest(ir, assemblyV5)) };
    for (const [version, assembly] of [
      [5, assemblyV5],
      [4, compileToAssembly(ir, { processor: "gfx900", version: 4 })],
    ] as const) {
      const { kernels } = await abi(manifest, { target: "gfx900", codeObjectVersion: version, host });
      const readMetadataValues = (key: string): string[] =>
        Array.from(assembly.matchAll(new RegExp(`^ +\\.${key}: +(\\w+)`, "gm")), ([, value]) => value!);
      expect(
        kernels.map(({ scratch }) => String(scratch)),
        ir,
      ).toEqual(readMetadataValues("private_segment_fixed_size"));
      expect(
        kernels.map(({ vgprs }) => String(vgprs)),
        ir,
      ).toEqual(readMetadataValues("vgpr_count"));
      if (version === 5)
        expect(
          kernels.map(({ dynamicStack }) => String(dynamicStack)),
          ir,
        ).toEqual(readMetadataValues("uses_dynamic_stack"));
    }
  }
});
