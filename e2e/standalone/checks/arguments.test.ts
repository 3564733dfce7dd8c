import { expect, test } from "vitest";
import { createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

test.each([
  [8, ["argument-past-segment"]],
  [6, []],
])("preloading %i dwords of a 24-byte segment reports %j", async (dwordCount, expectedRules) => {
  const directives = `.amdhsa_accum_offset 32\n.amdhsa_user_sgpr_kernarg_preload_length ${dwordCount}\n.end_amdhsa_kernel`;
  const source = createValidSource({
    processor: "gfx942",
    sharedEdits: [
      [".end_amdhsa_kernel", directives],
      ["kernarg_size 24", "kernarg_size 0"],
    ],
  });
  expect((await getFindings(source, { allow: ["kernarg-size-unset"] })).map(({ rule }) => rule)).toEqual(expectedRules);
});
