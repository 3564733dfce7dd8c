// Builds the kernarg segment: maps each buffer, and supplies the hidden arguments that a runtime does.

import { groupSegmentSize, type KernargValues, type Launch, packKernarg } from "@hsaco/analysis";
import { alignUp, createDataView, isHiddenKind, type PlacedArgument, quoteName } from "@hsaco/core";
import type { LoadedKernel } from "../loader/kernel.ts";
import { type AddressSpace, PRIVATE_APERTURE_HIGH, SHARED_APERTURE_HIGH } from "../memory/address-space.ts";
import type { Region } from "../memory/region.ts";
import type { Allocation } from "../sanitizers/bounds.ts";
import { type BufferRequest, isHostBuffer, mapBuffers } from "./buffers.ts";

export interface Arguments {
  readonly kernarg: Region;
  /** The global and the `local` pointer arguments. */
  readonly pointers: readonly Allocation[];
  readonly ldsPointers: readonly Allocation[];
  readonly ldsSize: number;
}

/** The runtime allocates the kernarg segment in multiples of this size, so a load may read that far. */
const KERNARG_ALLOCATION_GRANULE = 16;

/** The hidden arguments that point to services of the runtime, which the emulator does not have. */
const SERVICE_KINDS: ReadonlySet<string> = new Set([
  "hidden_printf_buffer",
  "hidden_hostcall_buffer",
  "hidden_heap_v1",
]);

export function getExplicitArguments({ metadata }: LoadedKernel): PlacedArgument[] {
  return metadata.args.filter(({ valueKind }) => !isHiddenKind(valueKind));
}

export function formatArgumentLabel({ name }: PlacedArgument, index: number): string {
  return `argument ${name ? quoteName(name) : index}`;
}

export function isReadOnlyArgument({ isConst, addressSpace, access, actualAccess }: PlacedArgument): boolean {
  return isConst === true || addressSpace === "constant" || access === "read_only" || actualAccess === "read_only";
}

/** One explicit argument, with its key in the caller's values. */
interface Binding {
  readonly argument: PlacedArgument;
  readonly label: string;
  readonly key: string | number;
  readonly value: unknown;
}

function bindArguments(kernel: LoadedKernel, values: KernargValues): Binding[] {
  return getExplicitArguments(kernel).map((argument, index) => {
    const key = Array.isArray(values) ? index : (argument.name ?? "");
    const value: unknown = Object.hasOwn(values, key) ? Reflect.get(values, key) : undefined;
    return { argument, label: formatArgumentLabel(argument, index), key, value };
  });
}

function createHiddenValues(kernel: LoadedKernel, memory: AddressSpace, queue: Region): NonNullable<Launch["hidden"]> {
  const kinds = new Set(kernel.metadata.args.map(({ valueKind }) => valueKind as string));
  const services = [...SERVICE_KINDS.intersection(kinds)].map((kind) => {
    const label = `${kind} (the emulator has no printf, hostcall or malloc)`;
    return [kind, memory.mapReadOnly(label, new Uint8Array()).address] as const;
  });
  return {
    ...Object.fromEntries(services),
    hidden_queue_ptr: queue.address,
    hidden_shared_base: SHARED_APERTURE_HIGH,
    hidden_private_base: PRIVATE_APERTURE_HIGH,
  };
}

export function prepareArguments(
  kernel: LoadedKernel,
  values: KernargValues,
  launch: Launch,
  memory: AddressSpace,
  queue: Region,
): Arguments {
  const bindings = bindArguments(kernel, values);
  const pointerBindings = bindings.filter(({ argument }) => argument.valueKind === "global_buffer");
  const requests = new Map<Binding, BufferRequest>();
  for (const binding of pointerBindings) {
    const { argument, label, value } = binding;
    if (!isHostBuffer(value)) continue;
    const isWritable = !isReadOnlyArgument(argument);
    requests.set(binding, { label: isWritable ? label : `const ${label}`, buffer: value, isWritable });
  }
  const regions = mapBuffers(memory, [...requests.values()]);
  const resolvedValues = Object.assign(Array.isArray(values) ? [] : {}, values);
  for (const [{ key }, request] of requests) Reflect.set(resolvedValues, key, regions.get(request)!.address);

  const hidden = { ...createHiddenValues(kernel, memory, queue), ...launch.hidden };
  const segment = packKernarg(kernel, resolvedValues, { ...launch, hidden });
  const bytes = new Uint8Array(alignUp(segment.length, KERNARG_ALLOCATION_GRANULE));
  bytes.set(segment);
  const view = createDataView(bytes);
  const describePointer = (binding: Binding): Allocation => {
    const request = requests.get(binding);
    if (request) return regions.get(request)!;
    return {
      label: `${binding.label} (not a buffer)`,
      address: view.getBigUint64(binding.argument.offset, true),
      size: 0,
    };
  };
  const describeLdsPointer = ({ argument, label, value }: Binding): Allocation => ({
    label,
    address: BigInt(view.getUint32(argument.offset, true)),
    size: Number(Reflect.get(Object(value), "lds") ?? 0),
  });
  return {
    kernarg: memory.mapReadOnly("the kernarg segment", bytes),
    pointers: pointerBindings.filter(({ argument }) => argument.size === 8).map(describePointer),
    ldsPointers: bindings
      .filter(({ argument }) => argument.valueKind === "dynamic_shared_pointer" && argument.size >= 4)
      .map(describeLdsPointer),
    ldsSize: groupSegmentSize(kernel, resolvedValues, launch),
  };
}
