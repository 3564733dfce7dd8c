import { expect, test } from "vitest";
import { read } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";

test("the addend that a PAL object stores for a high half is extended with zeros", async () => {
  const source = "s_add_u32 s0, s0, x@rel32@lo-4\ns_addc_u32 s1, s1, x@rel32@hi+0x80000000\n";
  const [object] = await read(
    runTool("llvm-mc-22", ["-triple=amdgcn--amdpal", "-mcpu=gfx900", "-filetype=obj"], source),
  );
  const { relocations } = object!.sections.find(({ name }) => name === ".text")!;
  expect(relocations.map(({ addend }) => addend)).toEqual([-4n, 0x80000000n]);
});
