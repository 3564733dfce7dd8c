// The page stores a descriptor as a list of field names and a list of values, because most descriptors have the same
// names. Both conversions return one object for each distinct input, so that kernels keep sharing their descriptors.
import type { DescriptorRow } from "@hsaco/analysis";
import type { KernelRecord } from "./report-data.ts";

type SplitDescriptor = Pick<KernelRecord, "descriptorFields" | "descriptorValues">;

export function createDescriptorSplitter(): (descriptor: DescriptorRow) => SplitDescriptor {
  const cache = new WeakMap<DescriptorRow, SplitDescriptor>();
  return (descriptor) =>
    cache.getOrInsertComputed(descriptor, () => ({
      descriptorFields: Object.keys(descriptor),
      descriptorValues: Object.values(descriptor),
    }));
}

export function createDescriptorJoiner(): (split: SplitDescriptor) => DescriptorRow | null {
  const cacheByFields = new Map<object, Map<object, DescriptorRow>>();
  return ({ descriptorFields: fields, descriptorValues: values }) => {
    if (!fields || !values) return null;
    return cacheByFields
      .getOrInsertComputed(fields, () => new Map())
      .getOrInsertComputed(values, () => Object.fromEntries(fields.map((field, index) => [field, values[index]!])));
  };
}
