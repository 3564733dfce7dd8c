import { ADDRESS_SPACES, IMPLICIT_INPUT_NAMES, IMPLICIT_INPUTS, type AddressSpace } from "@hsaco/core";
import type { Manifest, ManifestArgument, ManifestKernel } from "@hsaco/preset";
import { defineLdsVariable, useRegisters, type Release } from "./llvm.ts";
import { getMaxWorkgroupSize } from "./random-manifest.ts";

const INTEGER_TYPES: Readonly<Record<string, string>> = { char: "i8", short: "i16", int: "i32", long: "i64" };

const DENORMAL_MODES = {
  preserve: "ieee,ieee",
  flush: "preserve-sign,preserve-sign",
  "flush-inputs": "ieee,preserve-sign",
  "flush-outputs": "preserve-sign,ieee",
};

interface Parameter {
  readonly type: string;
  readonly typeName: string;
  readonly access: string;
  readonly qualifiers: string;
}

function createParameter({ type, size, align, pointeeAlign }: ManifestArgument): Parameter {
  if (!type) {
    return { type: `ptr addrspace(4) byref([${size} x i8]) align ${align}`, typeName: "", access: "", qualifiers: "" };
  }
  const identifiers = String(type).split(" ");
  const typeName = identifiers.findLast((identifier) => identifier !== "restrict")!;
  const qualifiers = identifiers.filter((identifier) => /^(?:const|volatile|restrict)$/.test(identifier)).join(" ");
  const baseParameter = { typeName, access: "", qualifiers };
  if (typeName.endsWith("*")) {
    const space = ADDRESS_SPACES[identifiers[0] as AddressSpace].number;
    return { ...baseParameter, type: `ptr addrspace(${space}) ${pointeeAlign ? `align ${pointeeAlign}` : ""}` };
  }
  if (typeName.startsWith("image"))
    return { ...baseParameter, type: "ptr addrspace(4)", access: identifiers.at(-2) ?? "read_only" };
  if (typeName.endsWith("_t")) return { ...baseParameter, type: `ptr addrspace(${typeName === "queue_t" ? 1 : 4})` };
  const [, name = "", length] = /^u?([a-z]+)(\d*)$/.exec(typeName)!;
  const element = INTEGER_TYPES[name] ?? name;
  return { ...baseParameter, type: length ? `<${length} x ${element}>` : element };
}

function formatAttributes(kernel: ManifestKernel, release: Release): string[] {
  const { uses, wavesPerEU, floatMode, wavefrontSize, cuMode, requiredWorkgroupSize } = kernel;
  const inputs = new Set(uses);
  if (uses?.some((input) => "hidden" in IMPLICIT_INPUTS[input])) inputs.add("implicitarg-ptr");
  const max = getMaxWorkgroupSize(kernel);
  const features = [wavefrontSize && `+wavefrontsize${wavefrontSize}`, cuMode && "+cumode"];
  const values = {
    "amdgpu-flat-work-group-size": `${kernel.minWorkgroupSize ?? (requiredWorkgroupSize ? max : 1)},${max}`,
    "amdgpu-waves-per-eu": wavesPerEU && `${wavesPerEU.min},${wavesPerEU.max}`,
    "uniform-work-group-size": kernel.uniformWorkgroupSize,
    "target-features": (kernel.attributes?.["target-features"] as string) ?? features.filter(Boolean).join(","),
    "denormal-fp-math": floatMode?.denormals16And64 && DENORMAL_MODES[floatMode.denormals16And64],
    "denormal-fp-math-f32": floatMode?.denormals32 && DENORMAL_MODES[floatMode.denormals32],
    "amdgpu-ieee": floatMode?.ieee,
    "amdgpu-dx10-clamp": floatMode?.dx10Clamp,
  };
  return [
    ...IMPLICIT_INPUT_NAMES.filter((input) => !inputs.has(input)).map((input) => `"amdgpu-no-${input}"`),
    ...Object.entries(values).flatMap(([key, value]) => ((value ?? "") === "" ? [] : `"${key}"="${value}"`)),
    // Without optnone, llc-16 would decline every input that the empty body does not read.
    ...(release === 16 ? ["noinline optnone"] : []),
    ...(release === 16 && inputs.has("completion-action") ? ['"calls-enqueue-kernel"'] : []),
    ...(release < 22 && inputs.has("flat-scratch-init") ? ['"amdgpu-stack-objects"'] : []),
  ];
}

function formatBody({ name, resources, uses, code }: ManifestKernel, release: Release, hasFlat: boolean): string[] {
  const { vgprs, sgprs, agprs, vcc, flatScratch, lds, scratch, dynamicAlloca } = resources!;
  const specialRegisters = [
    vcc && "vcc",
    (flatScratch ?? (hasFlat && uses?.includes("flat-scratch-init"))) && "flat_scratch",
  ];
  const formatUse = (pointer: string): string => `call void asm sideeffect "", "v"(ptr addrspace(5) ${pointer})`;
  const nopCount = release === 16 ? 0 : code!.bytes!.length / 4 - 1;
  return [
    // llc adds a slot of its own to the frame.
    ...(scratch ? [`%frame = alloca [${scratch - 4} x i8], align 4, addrspace(5)`, formatUse("%frame")] : []),
    ...(dynamicAlloca
      ? ['%n = call i32 asm sideeffect "", "=s"()', "%more = alloca i32, i32 %n, addrspace(5)", formatUse("%more")]
      : []),
    defineLdsVariable(`${name}.lds`, lds ?? 0).use,
    useRegisters(
      { v: vgprs ?? 0, s: sgprs ?? 0, a: agprs ?? 0 },
      specialRegisters.filter((register) => typeof register === "string"),
    ),
    ...Array<string>(nopCount).fill("call void @llvm.amdgcn.s.nop(i16 0)"),
  ];
}

/** Generates IR whose kernels have the signatures and resource usage of those in `manifest`. */
export function generateEquivalentIr(manifest: Manifest, release: Release, hasFlat: boolean): string {
  const nodes: string[] = [];
  const addNode = (items: readonly string[]): string =>
    `!${nodes.push(`!${nodes.length} = !{${items.join(", ")}}`) - 1}`;
  const addStringNode = (items: readonly unknown[]): string =>
    addNode(items.map((item) => `!"${String(item).replaceAll("\\", "\\5C")}"`));
  const addIntegerNode = (items: readonly number[]): string => addNode(items.map((item) => `i32 ${item}`));

  const kernels = manifest.kernels!.map((kernel) => {
    const args = kernel.args ?? [];
    const parameters = args.map(createParameter);
    const typeNames = addStringNode(parameters.map(({ typeName }) => typeName));
    const attachments = [
      `!kernel_arg_type ${typeNames} !kernel_arg_base_type ${typeNames}`,
      `!kernel_arg_access_qual ${addStringNode(parameters.map(({ access }) => access))}`,
      `!kernel_arg_type_qual ${addStringNode(parameters.map(({ qualifiers }) => qualifiers))}`,
      kernel.requiredWorkgroupSize ? `!reqd_work_group_size ${addIntegerNode(kernel.requiredWorkgroupSize)}` : "",
      kernel.workgroupSizeHint ? `!work_group_size_hint ${addIntegerNode(kernel.workgroupSizeHint)}` : "",
    ];
    const signature = args.map(
      ({ name, preload }, index) => `${parameters[index]!.type} ${preload ? "inreg" : ""} %${name}`,
    );
    return `${defineLdsVariable(`${kernel.name}.lds`, kernel.resources!.lds ?? 0).definition}
      define protected amdgpu_kernel void @${kernel.name}(${signature.join(", ")})
          ${formatAttributes(kernel, release).join(" ")} ${attachments.join(" ")} {
        ${formatBody(kernel, release, hasFlat).join("\n")}
        ret void
      }`;
  });
  const { language, printf, codeObjectVersion } = manifest;
  const namedMetadata = [
    `!llvm.module.flags = !{${addNode(["i32 1", '!"amdhsa_code_object_version"', `i32 ${codeObjectVersion}00`])}}`,
    language ? `!opencl.ocl.version = !{${addIntegerNode(language.version!)}}` : "",
    printf ? `!llvm.printf.fmts = !{${printf.map((format) => addStringNode([format])).join(", ")}}` : "",
  ];
  return [...kernels, "declare void @llvm.amdgcn.s.nop(i16)", ...namedMetadata, ...nodes, ""].join("\n");
}
