import type { Processor, ProcessorFamily, ProcessorFeature, WavefrontSize } from "@hsaco/core";

/** A feature, family or wavefront size from the processor table. */
type ProcessorProperty = ProcessorFeature | ProcessorFamily | `wave${WavefrontSize}`;

export interface Availability {
  /** The field exists only on processors with one of these properties. Default: all processors. */
  readonly on?: readonly ProcessorProperty[];
  /** The field does not exist on processors with any of these properties. */
  readonly except?: readonly ProcessorProperty[];
}

export function isAvailable({ on, except }: Availability, { features, family, wavefrontSizes }: Processor): boolean {
  const properties = new Set<string>([...features, family, ...wavefrontSizes.map((size) => `wave${size}`)]);
  const hasProperty = (property: ProcessorProperty): boolean => properties.has(property);
  return (on?.some(hasProperty) ?? true) && !except?.some(hasProperty);
}
