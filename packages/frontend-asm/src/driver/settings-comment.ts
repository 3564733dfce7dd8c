import {
  fail,
  runWithLocation,
  OsAbi,
  parseSettingsComment,
  formatUnknownName,
  type OperatingSystem,
  type Source,
  quoteName,
} from "@hsaco/core";
import type { AssemblyContext, AssemblyOptions } from "../options.ts";

/** The options for each value of `wavefront-size`. */
const WAVEFRONT_SIZE_OPTIONS: Readonly<Record<string, AssemblyOptions>> = {
  32: { wavefrontSize: 32 },
  64: { wavefrontSize: 64 },
  "32,64": { acceptsBothWavefrontSizes: true },
};

function validateChoice(
  description: string,
  value: string | undefined,
  choices: readonly string[],
): string | undefined {
  return value === undefined || choices.includes(value) ? value : fail(formatUnknownName(description, value, choices));
}

function parseElfFlags(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^0x[\da-f]{1,8}$/i.test(text)
    ? Number(text)
    : fail(`elf-flags must be a 32-bit hexadecimal number, not ${quoteName(text)}`);
}

/** Returns the caller's options, with defaults from the `; hsaco:` comment on the first line of `source`. */
export function applySettingsComment(
  source: Source,
  { options = {}, isa, versions }: AssemblyContext,
): AssemblyOptions {
  const defaults = parseSettingsComment(source);
  const versionNames = versions.map(({ name }) => name);
  return runWithLocation({ source, offset: 0 }, () => {
    const wavefrontSize =
      options.wavefrontSize === undefined
        ? validateChoice("wavefront size", defaults["wavefront-size"], Object.keys(WAVEFRONT_SIZE_OPTIONS))
        : undefined;
    return {
      ...options,
      ...(wavefrontSize && WAVEFRONT_SIZE_OPTIONS[wavefrontSize]),
      target: options.target ?? (defaults.target === undefined ? undefined : isa.parseTarget(defaults.target)),
      codeObjectVersion:
        options.codeObjectVersion ??
        validateChoice("code object version", defaults["code-object-version"], versionNames),
      elfFlags: options.elfFlags ?? parseElfFlags(defaults["elf-flags"]),
      os: options.os ?? (validateChoice("system", defaults.os, Object.keys(OsAbi)) as OperatingSystem | undefined),
    };
  });
}
