// Random metadata documents, and minimal kernel plans, for tests of the version plugins.
import {
  resolveRules,
  WholeFloat,
  type AbiContext,
  type KernelPlan,
  type KernelUsage,
  type MetadataMap,
  type MetadataValue,
  type ModuleFunction,
  type RulesName,
  type VersionPlugin,
} from "@hsaco/core";
import { findItemShape, layOutKernarg, type Keys, type Shape, type Version } from "../index.ts";
import { executionMode, parseTarget, workgroupSizeRange } from "@hsaco/isa-info";
import type { Random } from "@hsaco/testing/random";

/** Strings that YAML, LLVM's reader or its assembler could misinterpret. */
export const AMBIGUOUS_STRINGS = [
  ..."n N y on Off yes true FALSE null ~ 1e3 1e-3 1E+3 0x10 0X1F 010 08 0o7 0b1 1. .5 -1 +1 1_0 0x 1e inf nan".split(
    " ",
  ),
  ..."Infinity .inf .NaN 0x1p3 - -- --- ... -a ?a a: a:b a,b ,a a/b a//b /*a a;b ; # a#b ' '' \" \\ [a] {a}".split(" "),
  "",
  " ",
  " 1",
  "1 ",
  "a b",
  "a: b",
  "a #b",
  "- a",
  "a\tb",
  "\ta",
  "a\nb",
  "\r",
  "\0",
  "1\0a",
  "\x01",
  "\x7f",
  "é",
  "名前",
  "😀",
  "\x85",
  "\xa0",
  "\xad",
  "\u200b",
  "\u2028",
  "\ufeff",
  "\ufffd",
  "__proto__",
  "constructor",
  "18446744073709551615",
  "18446744073709551616",
  "1:1:4:%d;\\n",
  "float*",
  "struct A<int, 2>",
  "http://x",
];

export function generateText(random: Random): string {
  return random.generateList(1, random.nextBoolean(0.6) ? 1 : 4, () => random.pick(AMBIGUOUS_STRINGS)).join("");
}

const BOUNDARIES = [0n, 7n, 8n, 15n, 16n, 31n, 32n, 53n, 63n, 64n].map((bits) => 2n ** bits);

function generateInteger(random: Random, bits: number): number | bigint {
  const value = BigInt.asUintN(bits, random.pick(BOUNDARIES) - BigInt(random.nextInteger(0, 1)));
  return value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

/** Generates any value that LLVM can store under an unknown key. */
function generateUnknownValue(random: Random, depth = 0): MetadataValue {
  const generators: (() => MetadataValue)[] = [
    () => generateText(random),
    () => generateInteger(random, 64),
    () => random.pick([-1, -32, -33, -128, -129, -32769, -(2 ** 31) - 1, -(2n ** 63n)]),
    () => random.pick([true, false, null, 1.5, -0.25, 1e-50, Infinity, new WholeFloat(0), new WholeFloat(1000)]),
    () => random.generateList(1, 3, () => generateUnknownValue(random, depth + 1)),
    () =>
      Object.fromEntries(
        random.generateList(0, 3, () => [random.pick(UNKNOWN_KEYS), generateUnknownValue(random, depth + 1)]),
      ),
  ];
  return random.pick(depth < 2 ? generators : generators.slice(0, 4))();
}

const UNKNOWN_KEYS = [
  "x",
  ".future",
  "a b",
  "a:b",
  "n",
  "true",
  "é",
  "😀",
  "\uffee",
  "7",
  "10",
  "-3",
  "__proto__",
  "toString",
];

/** Generates a valid document of `version`, optionally with keys that the version does not define. */
export function generateDocument(
  version: Version,
  random: Random,
  kernelCount: number,
  hasUnknownKeys = false,
): MetadataMap {
  function generateMap(keys: Keys): MetadataMap {
    const presentKeys = Object.entries(keys).filter(
      ([, key]) => key.required || key.shape.kind === "entries" || random.nextBoolean(0.5),
    );
    const unknown = hasUnknownKeys ? random.pickSubset(UNKNOWN_KEYS, 0.03) : [];
    return Object.fromEntries([
      ...presentKeys.map(([name, { shape }]) => [name, generateValue(shape)]),
      ...unknown.map((name) => [name, generateUnknownValue(random)]),
    ]) as MetadataMap;
  }

  function generateValue(shape: Shape): MetadataValue {
    switch (shape.kind) {
      case "string":
        return generateText(random);
      case "boolean":
        return random.nextBoolean(0.5);
      case "flag":
        return random.nextInteger(0, 1);
      case "integer":
        return generateInteger(random, shape.bits ?? 64);
      case "choice":
        return random.pick(Object.values(shape.spellings));
      case "value-kind":
        return random.pick(["by_value", "image", ...version.hiddenArguments.map((row) => row.valueKind)]);
      case "group":
        return generateMap(shape.keys);
      case "list":
        return random.generateList(shape.length ?? 0, shape.length ?? 20, () => generateValue(shape.item));
      case "entries": {
        const [min, max] = shape.of === "kernel" ? [kernelCount, kernelCount] : [0, 4];
        return random.generateList(min, max, () => generateValue(findItemShape(shape, version.keys)!));
      }
    }
  }

  return generateMap(version.keys.root);
}

export interface ContextOptions extends Partial<Pick<AbiContext, "os" | "printfFormats" | "language">> {
  readonly target?: string;
  readonly rules?: RulesName;
}

export function createAbiContext(version: VersionPlugin, options: ContextOptions = {}): AbiContext {
  const { target = "gfx900", rules = "current", ...rest } = options;
  return {
    os: "amdhsa",
    version,
    target: parseTarget(target),
    rules: resolveRules(version, rules),
    ...rest,
  };
}

export type KernelOptions = Partial<Omit<ModuleFunction, "attributes">> & { attributes?: Record<string, string> };

export function createKernelFunction({ attributes = {}, ...rest }: KernelOptions = {}): ModuleFunction {
  return {
    name: "k",
    linkage: "external",
    visibility: "default",
    isDeclaration: false,
    callingConvention: "kernel",
    args: [],
    calls: [],
    attributes: new Map(Object.entries(attributes)),
    ...rest,
  };
}

const NO_USAGE = {
  vgprs: 0,
  agprs: 0,
  sgprs: 0,
  lds: 0,
  scratch: 0,
  dynamicStack: false,
  sgprSpills: 0,
  vgprSpills: 0,
};

/** Creates the part of a `KernelPlan` that metadata generation reads. */
export function createKernelPlan(
  fn: ModuleFunction,
  context: AbiContext,
  usage: Partial<KernelUsage> = {},
): KernelPlan {
  const plan: Omit<KernelPlan, "initial" | "descriptor" | "wavesPerEU"> = {
    fn,
    mode: executionMode(context.target.processor, fn.attributes),
    kernarg: layOutKernarg(fn, context),
    workgroupSize: workgroupSizeRange(fn),
    usage: { ...NO_USAGE, ...usage },
  };
  return plan as KernelPlan;
}
