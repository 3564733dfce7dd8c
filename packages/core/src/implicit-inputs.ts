/**
 * Function attributes by their LLVM names. One without a value maps to "". Functions share these maps, so none is
 * mutated.
 */
export type Attributes = ReadonlyMap<string, string>;

/**
 * The inputs that a function may need besides its arguments. A `hidden` one is read through the implicit-argument
 * pointer.
 */
export const IMPLICIT_INPUTS = {
  "dispatch-ptr": {},
  "queue-ptr": {},
  "dispatch-id": {},
  "implicitarg-ptr": {},
  "multigrid-sync-arg": { hidden: true },
  "hostcall-ptr": { hidden: true },
  "heap-ptr": { hidden: true },
  "default-queue": { hidden: true },
  "completion-action": { hidden: true },
  "workgroup-id-x": {},
  "workgroup-id-y": {},
  "workgroup-id-z": {},
  "workitem-id-x": {},
  "workitem-id-y": {},
  "workitem-id-z": {},
  "cluster-id-x": {},
  "cluster-id-y": {},
  "cluster-id-z": {},
  "lds-kernel-id": {},
  "flat-scratch-init": {},
} as const satisfies Record<string, { hidden?: true }>;

export type ImplicitInput = keyof typeof IMPLICIT_INPUTS;

export const IMPLICIT_INPUT_NAMES = Object.freeze(Object.keys(IMPLICIT_INPUTS)) as readonly ImplicitInput[];

/** The `amdgpu-no-*` attribute with which a function declares that it does not need each input. */
export const DECLINING_ATTRIBUTES = Object.freeze(
  Object.fromEntries(IMPLICIT_INPUT_NAMES.map((input) => [input, `amdgpu-no-${input}`])),
) as Readonly<Record<ImplicitInput, string>>;

/** The name of a built-in implicit input, or of one that a version adds. */
export type InputName = ImplicitInput | (string & {});

/** An implicit input that a version adds. A user SGPR or a hidden argument provides it, by naming it as its `input`. */
export interface ImplicitInputSpec {
  /** The IR intrinsic that reads the input, such as `llvm.amdgcn.trace.ptr`. */
  readonly intrinsic?: string;
}

const DECLINING_ATTRIBUTES_BY_INPUT: ReadonlyMap<string, string> = new Map(Object.entries(DECLINING_ATTRIBUTES));

export function getDecliningAttribute(input: InputName): string {
  return DECLINING_ATTRIBUTES_BY_INPUT.get(input) ?? `amdgpu-no-${input}`;
}

export function needsInput(attributes: Attributes, input: InputName): boolean {
  return !attributes.has(getDecliningAttribute(input));
}
