import { fail, OsAbi, quoteName, type OperatingSystem, type Processor } from "@hsaco/core";
import { PROCESSORS } from "./processors.ts";

/** An AMD GPU target triple, such as `amdgcn-amd-amdhsa` or `amdgpu9.42-amd-amdhsa-unknown`. */
export interface Triple {
  /** The first component, including any subarchitecture. */
  readonly architecture: string;
  /** A processor, such as `9.0a`, or a family, such as `9` or `10.3`. Empty if the triple names neither. */
  readonly subarchitecture: string;
  readonly os: OperatingSystem;
  /** The value for `Target.triple`. `undefined` if LLVM 22 writes the triple this way. */
  readonly sourceText: string | undefined;
}

/** The components that precede the target ID in the output of LLVM 22. The environment is empty. */
export const DEFAULT_TRIPLE = "amdgcn-amd-amdhsa-";

const ARCHITECTURE = /^(?:amdgcn|amdgpu(\d+(?:\.[\da-f]+s?)?)?)$/;

/** Captures the triple at the start of a target name. The environment, or the whole target ID, may be missing. */
const LEADING_TRIPLE = /^(amdg(?:cn|pu)[^-:+]*-[^-:+]*-[^-:+]*(?:-(?:unknown|opencl|llvm)?(?=-|$))?)(?:-|$)/;

/** Parses a triple with one to four components. Returns `undefined` if it is not for an AMD GPU. */
export function parseTriple(text: string): Triple | undefined {
  const [architecture = "", ...components] = text.split("-");
  const match = ARCHITECTURE.exec(architecture);
  if (!match) return undefined;
  const osName = components.find((component) => component !== "unknown" && Object.hasOwn(OsAbi, component));
  const os = (osName ?? "unknown") as OperatingSystem;
  const [vendor, , environment = "unknown"] = components;
  const isCurrentSyntax = architecture !== "amdgcn" || components[2] === "unknown";
  const sourceText = isCurrentSyntax ? [architecture, vendor || "unknown", os, environment].join("-") : undefined;
  return { architecture, subarchitecture: match[1] ?? "", os, sourceText };
}

/** Splits a name such as `amdgpu9.42-amd-amdhsa-unknown-gfx942:xnack-` into its triple, if any, and its target ID. */
export function splitTargetName(name: string): { triple: Triple | undefined; targetId: string } {
  const [prefix = "", tripleText = ""] = LEADING_TRIPLE.exec(name) ?? [];
  const triple = parseTriple(tripleText);
  return { triple, targetId: triple ? name.slice(prefix.length) : name };
}

function formatSubarchitecture({ name, generic, isaVersion: { major, minor, stepping } }: Processor): string {
  if (generic) return name.slice("gfx".length, -"-generic".length).replace("-", ".");
  return `${major}.${minor.toString(16)}${stepping.toString(16)}${name.endsWith("-strict") ? "s" : ""}`;
}

function findNamedProcessor({ subarchitecture }: Triple, processors: readonly Processor[]): Processor | undefined {
  return processors.find((processor) => formatSubarchitecture(processor) === subarchitecture);
}

/** Returns the processor that `triple` selects by itself. A generation selects its first generic target, or processor. */
export function findTripleProcessor(triple: Triple, processors: readonly Processor[]): Processor | undefined {
  const generation = processors.filter(({ isaVersion }) => String(isaVersion.major) === triple.subarchitecture);
  return findNamedProcessor(triple, processors) ?? generation.find(({ generic }) => generic) ?? generation[0];
}

/** Returns whether `triple` names no subarchitecture, or that of `processor` or of its family. */
export function isTripleCompatible(triple: Triple, processor: Processor, processors: readonly Processor[]): boolean {
  const { subarchitecture } = triple;
  if (subarchitecture === "") return true;
  const namedProcessor = findNamedProcessor(triple, processors);
  if (!namedProcessor) return subarchitecture === String(processor.isaVersion.major);
  const baseName = processor.name.replace(/-strict$/, "");
  return [processor.name, baseName].some(
    (name) => name === namedProcessor.name || namedProcessor.generic?.members.includes(name),
  );
}

/** Throws unless `triple` is compatible with `processor`. */
export function validateTriple(triple: Triple, processor: Processor, processors: readonly Processor[]): void {
  if (isTripleCompatible(triple, processor, processors)) return;
  const expected = `amdgpu${formatSubarchitecture(processor)}`;
  fail(`the architecture ${quoteName(triple.architecture)} does not cover ${processor.name}, whose own is ${expected}`);
}

/** Returns the value of `Target.triple` for a target name in a file, unless that name is invalid for `processor`. */
export function findTripleText(targetName: unknown, processor: Processor): string | undefined {
  const triple = typeof targetName === "string" ? splitTargetName(targetName).triple : undefined;
  const isValid = triple?.os === "amdhsa" && /^[\w.-]+$/.test(triple.sourceText ?? "");
  return isValid && isTripleCompatible(triple, processor, [processor, ...PROCESSORS]) ? triple.sourceText : undefined;
}
