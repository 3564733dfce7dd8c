// Writes the JSON Schema that editors use for manifests: npm run ts -- tools/record/manifest-schema.ts
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import { manifestSchema } from "@hsaco/frontend-manifest";

export const SCHEMA_PATH = fileURLToPath(
  new URL("../../packages/frontend-manifest/generated/manifest.schema.json", import.meta.url),
);

/** By Valibot type, the JSON Schema to use where a file accepts other values than the validator's type implies. */
const SCHEMA_OVERRIDES: Readonly<Record<string, (schema: JsonSchema) => JsonSchema>> = {
  // An editor reads unquoted digits as a number, whereas hsaco keeps their text.
  string: () => ({ type: ["string", "number"] }),
  picklist: ({ enum: options = [] }) => ({
    enum: [...new Set([...options, ...options.flatMap((option) => Number(option) || [])])],
  }),
  // Custom schemas declare their JSON type as metadata.
  custom: () => ({}),
  instance: () => ({ not: {} }),
};

export function createManifestJsonSchema(): JsonSchema {
  const schema = toJsonSchema(manifestSchema, {
    typeMode: "output",
    overrideSchema: ({ valibotSchema, jsonSchema }) => SCHEMA_OVERRIDES[valibotSchema.type]?.(jsonSchema),
    overrideAction: ({ valibotAction, jsonSchema }) =>
      "metadata" in valibotAction ? { ...jsonSchema, ...(valibotAction.metadata as JsonSchema) } : undefined,
    ignoreActions: ["regex", "non_empty"],
  });
  return { ...schema, title: "hsaco manifest" };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(SCHEMA_PATH, `${JSON.stringify(createManifestJsonSchema())}\n`);
}
