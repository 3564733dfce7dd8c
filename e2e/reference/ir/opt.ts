import { abi } from "@hsaco/preset";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";

export interface Configuration {
  readonly processor?: string;
  readonly version: number;
}

/** The attributes that the attributor can write, as sorted `name=value` strings, by function name. */
export type InferredAttributes = Record<string, string[]>;

const isInferable = (name: string): boolean => name.startsWith("amdgpu-") || name === "uniform-work-group-size";

function formatAttributes(attributes: Iterable<readonly [string, string]>): string[] {
  return Array.from(attributes, ([name, value]) => (isInferable(name) ? `${name}=${value}` : ""))
    .filter(Boolean)
    .sort();
}

export function getLlvmFlags({ processor, version }: Configuration): string[] {
  return [
    "-mtriple=amdgcn-amd-amdhsa",
    ...(processor ? [`-mcpu=${processor}`] : []),
    `--amdhsa-code-object-version=${version}`,
  ];
}

/** Runs LLVM's attributor on `ir`, and returns the resulting IR. */
export function runAttributor(ir: string, configuration: Configuration): string {
  const release = getReferenceRelease(configuration.version);
  const pass = release === 16 ? "-amdgpu-attributor" : "-passes=amdgpu-attributor";
  return String(runTool(`opt-${release}`, ["-S", pass, ...getLlvmFlags(configuration)], ir));
}

/** Parses the attributes of each function from IR that an LLVM tool printed. */
export function parseFunctionAttributes(output: string): InferredAttributes {
  const groups = new Map(
    Array.from(output.matchAll(/^attributes (#\d+) = (.*)/gm), ([, group, text]) => [
      group,
      formatAttributes(
        Array.from(text!.matchAll(/"([^"]*)"(?:="([^"]*)")?/g), ([, name, value = ""]) => [name!, value] as const),
      ),
    ]),
  );
  const headers = output.matchAll(/^(?:define|declare) [^@\n]*@(?!llvm\.)"?([^("]*)(.*)/gm);
  return Object.fromEntries(
    Array.from(headers, ([, name, rest]) => [name, groups.get(/ (#\d+)/.exec(rest!)?.[1]) ?? []]),
  );
}

export function inferWithOpt(ir: string, configuration: Configuration): InferredAttributes {
  return parseFunctionAttributes(runAttributor(ir, configuration));
}

export async function inferWithHsaco(ir: string, { processor, version }: Configuration): Promise<InferredAttributes> {
  const { functions } = await abi({ name: "input.ll", content: ir }, { target: processor, codeObjectVersion: version });
  // LLVM 16 sets these two in a pass of their own.
  const isStackMarker = (name: string): boolean => name === "amdgpu-calls" || name === "amdgpu-stack-objects";
  return Object.fromEntries(
    functions.map(({ name, attributes }) => [
      name,
      formatAttributes(Object.entries(attributes).filter(([key]) => !isStackMarker(key))),
    ]),
  );
}

/** Returns one line for each function whose attributes differ. */
export function listDifferences(actual: InferredAttributes, expected: InferredAttributes): string[] {
  const formatMissing = (list = ["(absent)"], other: string[] = []): string =>
    list.filter((attribute) => !other.includes(attribute)).join(" ");
  // LLVM also deletes functions whose last use it has simplified away, so only those that it keeps are compared.
  return Object.keys(expected)
    .filter((name) => String(actual[name]) !== String(expected[name]))
    .map(
      (name) =>
        `${name}: only hsaco [${formatMissing(actual[name], expected[name])}], only LLVM [${formatMissing(expected[name], actual[name])}]`,
    );
}
