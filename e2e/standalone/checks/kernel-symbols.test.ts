import { expect, test } from "vitest";
import { buildAssembly, getRuleSource } from "@hsaco/tools/samples/check-suite";

test("a relocatable output may leave its enqueue symbol to another linker input", async () => {
  const source = getRuleSource("missing-enqueue-symbol");
  await expect(buildAssembly(source)).rejects.toThrow("[missing-enqueue-symbol]");
  await expect(buildAssembly(source, { emit: "relocatable" })).resolves.toBeInstanceOf(Uint8Array);
});
