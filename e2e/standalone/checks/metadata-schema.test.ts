import { expect, test } from "vitest";
import { createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

test.each([5, 6])("hidden_none is a valid argument kind in version %i", async (version) => {
  const source = createValidSource({ version, sharedEdits: [["hidden_block_count_x", "hidden_none"]] });
  expect(await getFindings(source)).toEqual([]);
});

test.each([
  ["1:2:4:8:%d %ld", 0],
  ["0:0:a1b2,text: %s", 0],
  ["text without fields", 0],
  ["1:3:4:%d", 0],
  ["1:2:4:x:%d %d", 1],
])("the printf entry %j has %i findings", async (entry, expectedCount) => {
  const source = createValidSource({
    sharedEdits: [["amdhsa.kernels:", `amdhsa.printf: ['${entry}']\namdhsa.kernels:`]],
  });
  expect(await getFindings(source)).toHaveLength(expectedCount);
});
