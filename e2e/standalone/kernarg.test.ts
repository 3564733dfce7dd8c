import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { abi, build, inspect, packKernarg, read } from "@hsaco/preset";
import { REPOSITORY } from "@hsaco/testing/cli";
import { extractCodeBlocks, parseExpectedOutput } from "@hsaco/testing/examples";

const args = [
  { name: "y", type: "global float*" },
  { name: "a", type: "float" },
  { name: "v", type: "short3" },
];
const kernel = {
  name: "k",
  args,
  requiredWorkgroupSize: [64, 1, 1] as [number, number, number],
  resources: { vgprs: 4, sgprs: 8 },
  code: { hex: "000081bf" },
};

test.each(["runtime-metadata", 2, 3, 4, 5, 6])(
  "abi, read and inspect give kernels of version %s that pack to the same bytes",
  async (codeObjectVersion) => {
    const manifest = { target: "gfx803", codeObjectVersion, kernels: [kernel] };
    const file = await build(manifest, { check: false });
    for (const { kernels } of [await abi(manifest), ...(await read(file)), ...(await inspect(file, { args: true }))]) {
      const values = { y: 0x1000n, a: 2, v: [1, -1, 3] };
      const bytes = Buffer.from(packKernarg(kernels[0]!, values, { grid: 100, workgroupSize: 64 }));
      expect(bytes.toString("hex").match(/.{16}/g)).toEqual([
        "0010000000000000",
        "0000004000000000",
        "0100ffff03000000",
      ]);
      expect(() => packKernarg(kernels[0]!, values, { grid: 100, workgroupSize: 32 })).toThrow("must be 64 x 1 x 1");
    }
  },
);

test("the example of the kernarg page prints the output in its comments", async () => {
  const [example = ""] = extractCodeBlocks(readFileSync(join(REPOSITORY, "docs/kernarg.md"), "utf8"), "ts");
  const file = join(REPOSITORY, "e2e/.cache/kernarg-page.ts");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, example.replace('"hsaco"', '"@hsaco/preset"'));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(file);
  expect(log.mock.calls.map((values) => format(...values))).toEqual(parseExpectedOutput(example));
  expect(log).toHaveBeenCalled();
});
