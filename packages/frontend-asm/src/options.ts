import type { DiagnosticList, Host, InputOptions, OperatingSystem, Services } from "@hsaco/core";

export interface AssemblyOptions extends InputOptions {
  /** The operating system of the object. Default: the one in `.amdgcn_target`, or else `amdhsa`. */
  readonly os?: OperatingSystem;
  /** The exact `e_flags`, for the bits that a target ID does not determine. Ignored if it encodes another target. */
  readonly elfFlags?: number;
  /** Whether gfx12 and later accept register halves such as `v0.h`. Default: true. */
  readonly true16?: boolean;
  /** Whether listings name whole registers in place of halves, as LLVM does with `-real-true16`. Default: false. */
  readonly listsWholeRegisters?: boolean;
  /** Whether both halves of a gfx12 dual-issue instruction may read one VGPR, which LLVM 22 rejects. Default: true. */
  readonly acceptsSharedDualSources?: boolean;
  /** Whether instructions accept lane masks of either wavefront size, on processors that support both. */
  readonly acceptsBothWavefrontSizes?: boolean;
  /** The default of `.amdhsa_tg_split`, on processors that have it. */
  readonly threadgroupSplit?: boolean;
  /** Whether to pad branches with an offset of 0x3f words. Default: true on the gfx10.1 processors, which need it. */
  readonly branchOffset3fBug?: boolean;
}

export interface AssemblyContext extends Services {
  readonly options?: AssemblyOptions;
  /** Reads the files of `.include` and `.incbin`. */
  readonly host?: Host;
  /** Receives the warnings, each with the name of its rule. */
  readonly diagnostics?: DiagnosticList;
  /** Receives each line of `.print`. If absent, the lines become notes in `diagnostics`. */
  readonly print?: (line: string) => void;
}
