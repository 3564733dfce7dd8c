// A hazard table in the form that the analysis uses: each source is one bit of a mask.

import { memoize } from "@hsaco/core";
import { type HazardRule, type HazardSource, VALU_INSTRUCTIONS, WAIT_STATES } from "./hazard-rule.ts";
import type { HazardTable } from "./tables/index.ts";

/** The distance of a hazard that no distance ends, and of a producer that is absent on some path. A small integer. */
export const UNLIMITED_DISTANCE = 1 << 20;
const MAX_SOURCE_COUNT = 31;

export interface ModelSource {
  readonly definition: HazardSource;
  /** The source's bit in a mask of sources. */
  readonly bit: number;
  /** The source of `definition.after`. */
  readonly earlierSource: ModelSource | undefined;
  readonly rules: readonly HazardRule[];
  /** The registers that a producer may have. */
  readonly firstRegister: number;
  readonly endRegister: number;
  /** The distance at which no rule applies any more. */
  readonly maxDistance: number;
  /** True if a rule distinguishes between producers of the same registers. */
  readonly dependsOnProducer: boolean;
  /** True if a producer replaces the earlier ones whose registers it covers. */
  readonly supersedes: boolean;
  /** That of `definition`, or 0. */
  readonly granule: number;
}

export interface HazardModel {
  readonly table: HazardTable;
  /** Each source comes after its `earlierSource`. */
  readonly sources: readonly ModelSource[];
  /** Those that have a `requiredRegister`. */
  readonly registerSources: readonly ModelSource[];
  readonly maxNopWaitStates: number;
  /** The masks of the sources whose distances are in wait states, and in VALU instructions. */
  readonly waitStateSources: number;
  readonly valuSources: number;
  /** The masks of the sources whose hazards end within 2 and within 5 wait states. */
  readonly sourcesWithin2: number;
  readonly sourcesWithin5: number;
  /** The masks of the sources with `requiresXnack`, and with `precedesOwnWrites`. */
  readonly xnackSources: number;
  readonly earlySources: number;
}

export function selectSources(sources: readonly ModelSource[], predicate: (source: HazardSource) => unknown): number {
  return sources.reduce((mask, { definition, bit }) => (predicate(definition) ? mask | bit : mask), 0);
}

function computeMaxDistance(definition: HazardSource, rules: readonly HazardRule[]): number {
  const distances = rules.flatMap(({ distance }) =>
    typeof distance === "object" ? Object.values(distance) : distance,
  );
  return definition.maxDistance ?? Math.max(0, ...distances.map((distance) => distance ?? UNLIMITED_DISTANCE));
}

function createModel(table: HazardTable): HazardModel {
  const rulesBySource = Map.groupBy(table.rules, ({ source }) => source);
  const sourcesByDefinition = new Map<HazardSource, ModelSource>();
  const addSource = (definition: HazardSource): ModelSource => {
    const earlierSource = definition.after && addSource(definition.after.source);
    const rules = rulesBySource.get(definition) ?? [];
    return sourcesByDefinition.getOrInsertComputed(definition, () => ({
      definition,
      bit: 1 << sourcesByDefinition.size,
      earlierSource,
      rules,
      firstRegister: definition.producer.registers[0],
      endRegister: definition.producer.registers[1],
      maxDistance: definition.unit ? computeMaxDistance(definition, rules) : UNLIMITED_DISTANCE,
      dependsOnProducer: rules.some((rule) => rule.producers || rule.appliesTo || typeof rule.distance === "object"),
      supersedes: !definition.keepsEarlierProducers,
      granule: definition.granule ?? 0,
    }));
  };
  for (const definition of rulesBySource.keys()) addSource(definition);
  const sources = [...sourcesByDefinition.values()];
  if (sources.length > MAX_SOURCE_COUNT)
    throw new RangeError(`a hazard table has ${sources.length} sources; the maximum is ${MAX_SOURCE_COUNT}`);
  const selectShortSources = (distance: number): number =>
    selectSources(
      sources.filter(({ maxDistance }) => maxDistance <= distance),
      ({ unit }) => unit === WAIT_STATES,
    );
  return {
    table,
    sourcesWithin2: selectShortSources(2),
    sourcesWithin5: selectShortSources(5),
    earlySources: selectSources(sources, ({ precedesOwnWrites }) => precedesOwnWrites),
    xnackSources: selectSources(sources, ({ requiresXnack }) => requiresXnack),
    sources,
    registerSources: sources.filter(({ definition }) => definition.requiredRegister !== undefined),
    maxNopWaitStates: table.maxNopWaitStates ?? 16,
    waitStateSources: selectSources(sources, ({ unit }) => unit === WAIT_STATES),
    valuSources: selectSources(sources, ({ unit }) => unit === VALU_INSTRUCTIONS),
  };
}

export const getHazardModel: (table: HazardTable) => HazardModel = memoize(createModel);
