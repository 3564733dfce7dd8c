import * as v from "valibot";
import { type ByteSource, createFileError, formatKeyPath } from "@hsaco/core";
import { METRIC_NAMES, METRICS } from "../resources/report.ts";
import type { ComparedObject } from "./compared-object.ts";
import { readJsonArray } from "./json-array-reader.ts";

/** Only names and targets are required, and unknown keys are dropped, so that reports of any release stay readable. */
function createObjectSchema(): v.GenericSchema {
  const count = v.pipe(v.number(), v.safeInteger("an integer"), v.minValue(0, "at least 0"));
  const metricTypes = { number: count, boolean: v.boolean(), string: v.string() };
  const argument = v.looseObject({ offset: count, size: count, valueKind: v.string(), name: v.optional(v.string()) });
  const register = v.looseObject({ name: v.string(), kind: v.string(), file: v.string(), first: count, count });
  const kernel = v.object({
    name: v.string(),
    ...Object.fromEntries(METRIC_NAMES.map((metric) => [metric, v.nullish(metricTypes[METRICS[metric].type])])),
    dynamicLds: v.optional(count),
    requiredWorkgroupSize: v.optional(v.array(count)),
    args: v.nullish(v.array(argument)),
    descriptor: v.nullish(v.record(v.string(), v.union([v.number(), v.string()]))),
    registers: v.nullish(v.array(register)),
    codeHash: v.nullish(v.string()),
    usedRegisters: v.nullish(
      v.object({ vgprs: count, agprs: count, sgprs: count, vcc: v.boolean(), complete: v.boolean() }),
    ),
  });
  return v.object({
    target: v.string(),
    codeObjectVersion: v.nullish(v.union([v.number(), v.string()])),
    reportVersion: v.optional(count),
    kernels: v.array(kernel),
  });
}

const MAX_QUOTED_VALUE_LENGTH = 80;

function formatIssue(
  objectIndex: number,
  {
    path = [],
    kind,
    expected,
    message,
    received,
  }: { path?: readonly v.IssuePathItem[] } & Omit<v.BaseIssue<unknown>, "path">,
): string {
  const keyPath = formatKeyPath([objectIndex, ...path.map((item) => item.key as string | number)]);
  if (path.at(-1)?.origin === "key") return `${keyPath} is missing`;
  const requirement = kind === "validation" ? message : `of type ${expected}`;
  return `${keyPath} must be ${requirement}, but is ${received.slice(0, MAX_QUOTED_VALUE_LENGTH)}`;
}

/** Yields the code objects in the output of `hsaco inspect --json`, from this release or any other. */
export async function* readSavedReport(source: ByteSource): AsyncGenerator<ComparedObject> {
  const schema = createObjectSchema();
  let objectIndex = 0;
  for await (const element of readJsonArray(source)) {
    const { issues, output } = v.safeParse(schema, element, { abortEarly: true });
    if (issues) throw createFileError(source.name, `not a saved report: ${formatIssue(objectIndex, issues[0])}`);
    yield output as ComparedObject;
    objectIndex++;
  }
}
