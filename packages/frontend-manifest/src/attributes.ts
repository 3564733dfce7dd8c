// Converts the keys of a manifest's kernel or function into LLVM function attributes.
import {
  fail,
  quoteName,
  getChildLocation,
  type Attributes,
  type Location,
  formatUnknownName,
  getDecliningAttribute,
  isHiddenInput,
  listImplicitInputs,
  type InputName,
} from "@hsaco/core";
import { WORKGROUP_SIZES } from "@hsaco/isa-info";
import { DENORMAL_MODES } from "./float-modes.ts";
import { applyAttributes } from "./free-form.ts";
import type { ValidCallable } from "./schema.ts";
import { getModeFeatures, type Settings } from "./settings.ts";

/** The schema cannot check `uses`, because the version may add inputs. */
function rejectUnknownInputs({ uses }: ValidCallable, { version }: Settings, location: Location | undefined): void {
  const knownInputs = listImplicitInputs(version);
  for (const [index, input] of (uses ?? []).entries()) {
    if (knownInputs.includes(input)) continue;
    fail(
      `uses[${index}]: ${formatUnknownName("value", input, knownInputs)}`,
      getChildLocation(location, "uses", index),
    );
  }
}

function getRequiredInputs({ uses, hiddenBytes }: ValidCallable, { version, rules }: Settings): Set<InputName> {
  const inputs = new Set(uses);
  const queueIsOnlyHidden =
    rules.queuePointerSgprs === "unless-hidden" && version.capabilities.has("hiddenQueuePointer");
  const isHidden = (input: InputName): boolean =>
    isHiddenInput(input, version) || (input === "queue-ptr" && queueIsOnlyHidden);
  if (hiddenBytes || uses?.some(isHidden)) inputs.add("implicitarg-ptr");
  return inputs;
}

/** Creates the attributes that, under the selected rules, enable exactly the inputs in `uses`. */
function createInputAttributes(entry: ValidCallable, settings: Settings): Map<string, string> {
  const inputs = getRequiredInputs(entry, settings);
  const { flatScratchInit, enqueueArguments } = settings.rules;
  const enqueues = inputs.has("completion-action") || inputs.has("default-queue");
  const markerAttributes = {
    "amdgpu-calls": flatScratchInit === "for-stack" && entry.calls?.length,
    "amdgpu-stack-objects":
      flatScratchInit === "for-stack" && (inputs.has("flat-scratch-init") || entry.resources?.scratch),
    "amdgpu-no-enqueued-block": enqueueArguments === "unless-no-block" && !enqueues,
    "calls-enqueue-kernel":
      enqueueArguments === "if-marked"
        ? enqueues
        : enqueueArguments === "action-if-marked" && inputs.has("completion-action"),
    norecurse: !entry.recursive && !entry.extern,
  };
  const attributes = new Map<string, string>();
  for (const input of listImplicitInputs(settings.version))
    if (!inputs.has(input)) attributes.set(getDecliningAttribute(input), "");
  for (const [name, isSet] of Object.entries(markerAttributes)) if (isSet) attributes.set(name, "");
  return attributes;
}

// An unsatisfiable range is an error. LLVM would ignore it, and the kernel would then fail at launch.
function formatWorkgroupSizeRange(
  entry: ValidCallable,
  { version }: Settings,
  location: Location | undefined,
): string | undefined {
  const sizeLimit = version.limits?.maxWorkgroupSize ?? WORKGROUP_SIZES.max;
  const { minWorkgroupSize, maxWorkgroupSize, requiredWorkgroupSize } = entry;
  const requiredSize = requiredWorkgroupSize?.reduce((product, size) => product * size);
  const sizes = { requiredWorkgroupSize: requiredSize, maxWorkgroupSize, minWorkgroupSize };
  for (const [key, size] of Object.entries(sizes)) {
    if (size && size > sizeLimit) {
      fail(
        `kernel ${quoteName(entry.name)} requests ${size} work-items, but the work-group size limit is ${sizeLimit}`,
        getChildLocation(location, key),
      );
    }
  }
  const min = minWorkgroupSize ?? (maxWorkgroupSize ? 1 : (requiredSize ?? 1));
  const max = maxWorkgroupSize ?? requiredSize ?? WORKGROUP_SIZES.max;
  if (min > max)
    fail(`minWorkgroupSize is ${min}, above the maximum of ${max}`, getChildLocation(location, "minWorkgroupSize"));
  if (requiredSize && (requiredSize < min || requiredSize > max)) {
    fail(
      `requiredWorkgroupSize makes ${requiredSize} work-items, outside the range ${min} to ${max}`,
      getChildLocation(location, "requiredWorkgroupSize"),
    );
  }
  return (requiredSize ?? minWorkgroupSize ?? maxWorkgroupSize) ? `${min},${max}` : undefined;
}

function formatWavesPerEU(
  { wavesPerEU }: ValidCallable,
  { target }: Settings,
  location: Location | undefined,
): string | undefined {
  if (!wavesPerEU) return undefined;
  const { name, maxWavesPerEU } = target.processor;
  const min = wavesPerEU.min ?? 1;
  const max = wavesPerEU.max ?? maxWavesPerEU;
  if (Math.max(min, max) > maxWavesPerEU)
    fail(`${name} supports at most ${maxWavesPerEU} waves per EU`, getChildLocation(location, "wavesPerEU"));
  if (min > max)
    fail(`wavesPerEU has a minimum of ${min}, above its maximum of ${max}`, getChildLocation(location, "wavesPerEU"));
  return `${min},${max}`;
}

/** A version with a fixed block lists all of it in metadata, so a smaller nonzero size is raised to hold the block. */
function getHiddenBytes({ hiddenBytes }: ValidCallable, { version }: Settings): ValidCallable["hiddenBytes"] {
  return hiddenBytes && Math.max(hiddenBytes, version.hiddenBlockSize ?? 0);
}

function buildAttributes(entry: ValidCallable, settings: Settings, location: Location | undefined): Attributes {
  rejectUnknownInputs(entry, settings, location);
  const attributes = createInputAttributes(entry, settings);
  const { denormals32, denormals16And64, ieee, dx10Clamp } = entry.floatMode ?? {};
  const { processor } = settings.target;
  if ((ieee ?? dx10Clamp) && !processor.features.has("ieeeMode")) {
    fail(
      `${processor.name} has no IEEE or DX10 clamp mode`,
      getChildLocation(location, "floatMode", ieee ? "ieee" : "dx10Clamp"),
    );
  }
  const values = {
    "amdgpu-flat-work-group-size": formatWorkgroupSizeRange(entry, settings, location),
    "amdgpu-waves-per-eu": formatWavesPerEU(entry, settings, location),
    "amdgpu-max-num-workgroups": entry.maxWorkgroups?.join(","),
    "amdgpu-implicitarg-num-bytes": getHiddenBytes(entry, settings),
    "uniform-work-group-size": entry.uniformWorkgroupSize,
    "target-features": getModeFeatures(entry, processor, location, settings.features).join(",") || undefined,
    "denormal-fp-math": denormals16And64 && DENORMAL_MODES[denormals16And64],
    "denormal-fp-math-f32": (denormals32 ?? denormals16And64) && DENORMAL_MODES[denormals32 ?? "preserve"],
    "amdgpu-ieee": ieee,
    "amdgpu-dx10-clamp": dx10Clamp,
  };
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && value !== null) attributes.set(key, String(value));
  }
  if (entry.attributes) applyAttributes(attributes, entry.attributes, location);
  return attributes;
}

/** Creates attribute maps. Functions with equal keys share one map, which later stages then analyze only once. */
export class AttributeReader {
  readonly #settings: Settings;
  readonly #attributesByKey = new Map<string, Attributes>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  readAttributes(entry: ValidCallable, location: Location | undefined): Attributes {
    if (entry.attributes) return buildAttributes(entry, this.#settings, location);
    const {
      name: _name,
      args: _args,
      code: _code,
      relocations: _relocations,
      metadata: _metadata,
      descriptor: _descriptor,
      resources,
      calls,
      ...rest
    } = entry;
    const key = JSON.stringify([rest, !resources?.scratch, !calls?.length]);
    return this.#attributesByKey.getOrInsertComputed(key, () => buildAttributes(entry, this.#settings, location));
  }
}
