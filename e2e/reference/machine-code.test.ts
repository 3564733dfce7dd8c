// Compares the control-flow graphs, call targets and register counts of compiled code with what llc reports for it.

import { findProcessor } from "@hsaco/isa-info";
import { loadInstructionSet } from "@hsaco/instructions";
import { buildMachineFunction, type MachineFunction, ObjectCode } from "@hsaco/machine-code";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { readObject } from "@hsaco/tools/samples/read";
import { describe, expect, test } from "vitest";

/** The loop body is large enough for llc to relax the loop's branches into long branches. */
const SOURCE = `
define hidden i32 @leaf(i32 %value) noinline {
  %result = mul i32 %value, 77
  ret i32 %result
}

define hidden i32 @tail(i32 %value) noinline {
  %result = tail call i32 @leaf(i32 %value)
  ret i32 %result
}

define hidden i32 @indirect(ptr inreg %callee) noinline {
  %result = call i32 %callee(i32 1)
  %sum = add i32 %result, 1
  ret i32 %sum
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %output, i32 %count) {
entry:
  br label %loop
loop:
  %index = phi i32 [0, %entry], [%next, %loop]
  %value = call i32 @tail(i32 %index)
  ${"store volatile i32 %value, ptr addrspace(1) %output\n".repeat(40)}
  %next = add i32 %index, 1
  %repeat = icmp ult i32 %next, %count
  br i1 %repeat, label %loop, label %exit
exit:
  %last = call i32 @leaf(i32 %value)
  store i32 %last, ptr addrspace(1) %output
  ret void
}`;

describe.each(["gfx700", "gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1200", "gfx1250"])("%s", (processor) => {
  test.each(["relocatable", "linked"])("a %s object", async (kind) => {
    const args = ["-mtriple=amdgcn-amd-amdhsa", `-mcpu=${processor}`, "-amdgpu-s-branch-bits=6"];
    const relocatable = runTool("llc-22", [...args, "-filetype=obj"], SOURCE);
    const object = readObject(kind === "linked" ? linkShared([relocatable]) : relocatable);
    const objectCode = new ObjectCode(object, findProcessor(processor));
    const { decoder } = await loadInstructionSet(processor);
    const buildFunction = (name: string): MachineFunction => {
      const { section, offset } = object.symbols.find((symbol) => symbol.name === name)!;
      return buildMachineFunction(objectCode.findCodeSection(section!)!.getFunctionRange(offset, decoder));
    };
    const listCallees = ({ callSites }: MachineFunction): string[] =>
      callSites.flatMap(({ targets, hasUnknownTarget }) => [
        ...targets.map((target) => {
          const { code, offset } = objectCode.findLocation(target)!;
          const symbol = code.findSymbol(offset)!;
          return `${symbol.name}+${offset - symbol.offset}`;
        }),
        ...(hasUnknownTarget ? ["unknown"] : []),
      ]);
    const functions = ["leaf", "tail", "indirect", "kernel"].map(buildFunction);
    const [leaf, , , kernel] = functions;

    expect(functions.map(listCallees)).toEqual([[], ["leaf+0"], ["unknown"], ["tail+0", "leaf+0"]]);
    const exitKinds = functions.map(({ exits }) => exits.map((exit) => exit.kind).join());
    expect(exitKinds).toEqual(["return", "tailCall", "return", "endProgram"]);
    // The loop is closed by a long branch, and the blocks cover the whole kernel.
    const longBranch = kernel!.blocks.find((block) => block.instructions.at(-1)!.desc.controlFlow === "jump");
    expect(longBranch!.successors[0]!.offset).toBeLessThan(longBranch!.offset);
    const byteCount = kernel!.blocks.reduce((sum, { offset, endOffset }) => sum + endOffset - offset, 0);
    expect(byteCount).toBe(object.symbols.find(({ name }) => name === "kernel")!.size);

    const listing = String(runTool("llc-22", args, SOURCE));
    const getCount = (name: string): number => Number(new RegExp(`leaf\\.${name}, (\\d+)`).exec(listing)![1]);
    expect(leaf!.registerUsage).toMatchObject({ vgprs: getCount("num_vgpr"), sgprs: getCount("numbered_sgpr") });
  });
});
