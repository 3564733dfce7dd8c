// The state of the analysis: the producers whose hazards have not ended.

import type { RegisterId } from "@hsaco/instructions";
import type { InstructionList } from "@hsaco/machine-code";
import { type ModelSource, UNLIMITED_DISTANCE } from "./hazard-model.ts";

export interface PendingProducer {
  readonly source: ModelSource;
  /** The index of the instruction, or -1 for one in a caller or a callee. */
  readonly index: number;
  /** An empty range if the source has no registers. */
  readonly firstRegister: RegisterId;
  readonly endRegister: RegisterId;
  /** The distance from the producer on the shortest path, as LLVM counts it. */
  distance: number;
  /**
   * The most that the distance may be on any path, where a matrix instruction may stall for all of its passes.
   * `UNLIMITED_DISTANCE` or more if the producer is absent on some path, or the hazard may have ended.
   */
  maxDistance: number;
}

export function createPendingProducer(
  source: ModelSource,
  index: number,
  firstRegister: RegisterId,
  endRegister: RegisterId,
  distance: number,
  maxDistance: number,
): PendingProducer {
  return { source, index, firstRegister, endRegister, distance, maxDistance };
}

function copyProducer(producer: PendingProducer, maxDistance: number): PendingProducer {
  const { source, index, firstRegister, endRegister, distance } = producer;
  return createPendingProducer(source, index, firstRegister, endRegister, distance, maxDistance);
}

/** The pending producers at a block boundary, in the order of `compareHazards`. */
export type HazardState = readonly Readonly<PendingProducer>[];

const EMPTY_STATE: HazardState = [];

/** The pending producers within a block. Only the first `count` elements of `producers` are valid. */
export class PendingProducers {
  readonly producers: PendingProducer[] = [];
  count = 0;
  /** The mask of the sources that have a producer. */
  sources = 0;

  load(state: HazardState): void {
    this.count = this.sources = 0;
    for (const producer of state) this.append(copyProducer(producer, producer.maxDistance));
  }

  /** The producers then belong to the result, so `load` must be the next call. */
  save(list: InstructionList): HazardState {
    if (this.count === 0) return EMPTY_STATE;
    const state = this.producers.slice(0, this.count);
    if (state.length === 1) return state;
    // Only the nearest producer of each hazard is kept, which bounds the size of a state.
    return state
      .sort((left, right) => compareHazards(list, left, right) || left.distance - right.distance)
      .filter((producer, position) => position === 0 || compareHazards(list, state[position - 1]!, producer) !== 0);
  }

  append(producer: PendingProducer): void {
    this.producers[this.count++] = producer;
    this.sources |= producer.source.bit;
  }

  /** Appends `producer` and removes the earlier ones that it supersedes. */
  add(producer: PendingProducer): void {
    const { producers } = this;
    const { source, firstRegister, endRegister } = producer;
    if (this.sources & source.bit && source.supersedes) {
      let keptCount = 0;
      for (let position = 0; position < this.count; position++) {
        const other = producers[position]!;
        if (other.source !== source || other.firstRegister < firstRegister || other.endRegister > endRegister)
          producers[keptCount++] = other;
      }
      this.count = keptCount;
    }
    this.append(producer);
  }

  /** Adds to the distances of the producers of `sources`, and removes all producers whose hazards have ended. */
  advance(sources: number, distance: number, maxDistance: number): void {
    const { producers, count } = this;
    this.count = this.sources = 0;
    for (let position = 0; position < count; position++) {
      const producer = producers[position]!;
      if (producer.source.bit & sources) {
        producer.distance += distance;
        if (producer.maxDistance < UNLIMITED_DISTANCE) producer.maxDistance += maxDistance;
      }
      const limit = producer.source.maxDistance;
      if (producer.distance < limit || producer.maxDistance < limit) this.append(producer);
    }
  }
}

/** Orders producers by source and registers. It is 0 for two that no rule tells apart. */
function compareHazards(list: InstructionList, left: PendingProducer, right: PendingProducer): number {
  return (
    left.source.bit - right.source.bit ||
    left.firstRegister - right.firstRegister ||
    left.endRegister - right.endRegister ||
    (left.source.dependsOnProducer ? list.getDescIndex(left.index) - list.getDescIndex(right.index) : 0)
  );
}

/** Merges a hazard of two paths, where `other` is absent if only one path has it. Returns `producer` if it covers both. */
function joinProducers(producer: PendingProducer, other: PendingProducer | undefined): PendingProducer {
  const nearest = other && other.distance < producer.distance ? other : producer;
  const longestDistance = Math.max(producer.maxDistance, other?.maxDistance ?? UNLIMITED_DISTANCE);
  // Without this widening, each iteration of a short loop would add to the distance.
  const maxDistance = longestDistance < producer.source.maxDistance ? longestDistance : UNLIMITED_DISTANCE;
  return nearest === producer && maxDistance <= producer.maxDistance ? producer : copyProducer(nearest, maxDistance);
}

/**
 * Merges the states of two paths, and returns `current` itself if nothing changes. Producers of the same hazard
 * become one, so the size of a state does not depend on the size of the function.
 */
export function joinStates(list: InstructionList, current: HazardState, incoming: HazardState): HazardState {
  if (current === incoming) return current;
  const joined: PendingProducer[] = [];
  let position = 0;
  for (const producer of current) {
    while (position < incoming.length && compareHazards(list, incoming[position]!, producer) < 0)
      joined.push(joinProducers(incoming[position++]!, undefined));
    const isShared = position < incoming.length && compareHazards(list, incoming[position]!, producer) === 0;
    joined.push(joinProducers(producer, isShared ? incoming[position++] : undefined));
  }
  while (position < incoming.length) joined.push(joinProducers(incoming[position++]!, undefined));
  return joined.length === current.length && joined.every((producer, index) => producer === current[index])
    ? current
    : joined;
}
