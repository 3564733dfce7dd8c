import { fail, quoteName, type Attributes } from "@hsaco/core";
import type { FloatMode } from "./field.ts";

const DENORMAL_MODES = ["", "ieee", "preserve-sign", "positive-zero", "dynamic"];
const KEEPS_INPUTS = 1;
const KEEPS_OUTPUTS = 2;

/** Parses the attribute `name`, which is "output,input" or one mode for both, into an `FP_DENORM` value. */
function parseDenormalMode(attributes: Attributes, name: string): number | undefined {
  const text = attributes.get(name);
  if (!text) return undefined;
  const modes = text.split(",");
  if (modes.length > 2 || !modes.every((mode) => DENORMAL_MODES.includes(mode))) {
    fail(
      `attribute ${quoteName(name)} must be one or two of ${DENORMAL_MODES.slice(1).join(", ")}, not ${quoteName(text)}`,
    );
  }
  const [output = "", input] = modes;
  const keepsDenormals = (mode: string): boolean => mode !== "preserve-sign";
  return (keepsDenormals(input || output) ? KEEPS_INPUTS : 0) | (keepsDenormals(output) ? KEEPS_OUTPUTS : 0);
}

const FLOAT_ENVIRONMENT = /^(?:(\w+(?:\|\w+)?)(?:,|$))?(?:float:(\w+(?:\|\w+)?))?$/;

/** Converts `denormal_fpenv(output|input, float: output|input)`, which follows LLVM 22, to the attributes that it replaces. */
function expandFloatEnvironment(attributes: Attributes): Attributes {
  const text = attributes.get("denormal_fpenv");
  if (text === undefined) return attributes;
  const [, defaultMode, floatMode] =
    FLOAT_ENVIRONMENT.exec(text.replace(/\s/g, "")) ??
    fail(`denormal_fpenv must have the form "MODE, float: MODE", not ${quoteName(text)}`);
  const convertMode = (mode = ""): string => mode.replace("|", ",").replace(/(?<=preserve|positive)/g, "-");
  return new Map([
    ["denormal-fp-math", convertMode(defaultMode)],
    ["denormal-fp-math-f32", convertMode(floatMode)],
  ]);
}

export function parseFloatMode(attributes: Attributes): FloatMode {
  const denormalAttributes = expandFloatEnvironment(attributes);
  const isEnabled = (name: string): boolean => (attributes.get(name) || "true") === "true";
  const denormals16And64 = parseDenormalMode(denormalAttributes, "denormal-fp-math") ?? KEEPS_INPUTS | KEEPS_OUTPUTS;
  return {
    denormals32: parseDenormalMode(denormalAttributes, "denormal-fp-math-f32") ?? denormals16And64,
    denormals16And64,
    ieee: isEnabled("amdgpu-ieee"),
    dx10Clamp: isEnabled("amdgpu-dx10-clamp"),
  };
}
