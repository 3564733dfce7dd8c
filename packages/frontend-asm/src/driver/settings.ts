import {
  LLVM_22_RULES,
  type AssemblerRules,
  type OperatingSystem,
  type Target,
  type VersionPlugin,
  type WavefrontSize,
} from "@hsaco/core";

/** The choices that must be made before a pass starts. If a directive contradicts them, assembly restarts. */
export interface Settings {
  /** `undefined` until an option or a directive names the target. */
  readonly target: Target | undefined;
  readonly os: OperatingSystem;
  readonly version: VersionPlugin;
  readonly versionOrigin: "default" | "option" | "directive";
  /** `undefined` for the processor's default. */
  readonly wavefrontSize: WavefrontSize | undefined;
  /** True if a macro parameter needs its backslash under `.altmacro`, whatever the version's rules say. */
  readonly disablesBareParameters?: boolean;
}

/** Thrown to abandon a pass, and start again with `settings`. It is not an `Error`, whose stack trace is costly. */
export class RestartRequest {
  readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
  }
}

/** Tests whether kernels start with `amd_kernel_code_t`, as they do before v3 and outside HSA. */
export const usesKernelCode = (version: VersionPlugin): boolean => version.descriptor.kind === "amd-kernel-code";

/** Outside HSA there is no code object version, and the language is that of the latest LLVM release. */
export const getAssemblerRules = ({ os, version }: Settings): AssemblerRules =>
  os === "amdhsa" ? version.rules : LLVM_22_RULES;
