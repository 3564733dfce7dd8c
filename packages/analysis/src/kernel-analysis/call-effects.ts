import {
  type CallEffects,
  computeCallEffects,
  type LivenessOptions,
  type MachineFunction,
  type RegisterCounts,
} from "@hsaco/machine-code";
import type { KernelCode, ObjectDecoder } from "../check-runner/object-decoder.ts";

/** A callee that is deeper in the call graph, or recursive, is assumed to follow the calling convention. */
const MAX_CALL_DEPTH = 32;

/** Summarizes each callee of one code object once. */
export class CallEffectCache {
  readonly #decoder: ObjectDecoder;
  /** The value is `undefined` while the function is being summarized. */
  readonly #effectsByCallee = new Map<MachineFunction, CallEffects | undefined>();

  constructor(decoder: ObjectDecoder) {
    this.#decoder = decoder;
  }

  /** Returns the options for the liveness of `caller`, which is one of the functions of `code`. */
  createOptions(
    code: KernelCode,
    caller: MachineFunction,
    depth = 0,
  ): LivenessOptions & { readonly registerCounts: RegisterCounts } {
    const { wavefrontSize, accumOffset, vgprs } = code.descriptor;
    // An unknown callee, or a run-time index, may reach any allocated VGPR.
    const registerCounts = code.isComplete
      ? code.registerUsage
      : { ...code.registerUsage, vgprs: accumOffset ?? vgprs };
    return {
      wavefrontSize,
      registerCounts,
      findCallEffects: ({ offset }) => {
        const callees = depth < MAX_CALL_DEPTH ? this.#decoder.findCallees(code, caller, offset) : undefined;
        const effects = callees?.map(({ machineFunction }) => this.#findEffects(code, machineFunction, depth + 1));
        return effects?.length && effects.every((effect) => effect !== undefined)
          ? effects.reduce(joinEffects)
          : undefined;
      },
    };
  }

  #findEffects(code: KernelCode, callee: MachineFunction, depth: number): CallEffects | undefined {
    if (!this.#effectsByCallee.has(callee)) {
      this.#effectsByCallee.set(callee, undefined);
      this.#effectsByCallee.set(callee, computeCallEffects(callee, this.createOptions(code, callee, depth)));
    }
    return this.#effectsByCallee.get(callee);
  }
}

/** Returns the effects of a call that runs either of two functions. */
const joinEffects = (left: CallEffects, right: CallEffects): CallEffects => ({
  reads: [...left.reads, ...right.reads],
  inactiveLaneReads: [...left.inactiveLaneReads, ...right.inactiveLaneReads],
  kills: left.kills.filter((register) => right.kills.includes(register)),
});
