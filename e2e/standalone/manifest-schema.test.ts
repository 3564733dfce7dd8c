import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createManifestJsonSchema, SCHEMA_PATH } from "@hsaco/tools/record/manifest-schema";
import { extractCodeBlocks } from "@hsaco/testing/examples";

const committedSchema = JSON.parse(readFileSync(SCHEMA_PATH, "utf8"));
const validateManifest = new Ajv({ allowUnionTypes: true }).compile(committedSchema);

test("the committed schema is the validator's; tools/record/manifest-schema.ts refreshes it", () => {
  expect(committedSchema).toEqual(createManifestJsonSchema());
});

test.each(extractCodeBlocks(readFileSync(new URL("../../docs/manifest.md", import.meta.url), "utf8"), "yaml"))(
  "it accepts the manual's example %#",
  (text) => {
    expect(
      validateManifest({ ...parse(text), codeObjectVersion: 5, rules: 2023 }),
      JSON.stringify(validateManifest.errors),
    ).toBe(true);
  },
);

test.each([{ nmae: "k" }, { name: "k", uses: ["dispatch_ptr"] }, { name: "k", resources: { vgprs: -1 } }])(
  "it rejects the kernel %j",
  (kernel) => {
    expect(validateManifest({ target: "gfx900", kernels: [kernel] })).toBe(false);
  },
);
