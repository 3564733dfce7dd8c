import type { RegisterId } from "@hsaco/instructions";
import { countRegisters, Effect, EFFECT_BIT_COUNT } from "./effect-list.ts";
import { addReadsAfter, type LivenessProblem, propagateReads, solveReadSets, solveWrittenSets } from "./live-sets.ts";
import { NO_NODE } from "./segment-graph.ts";

/** The live registers of the active or of the inactive lanes, within one segment. */
class LaneGroup {
  readonly live: Int32Array;
  readonly readsAfter: Int32Array;
  /** By effect, which of its bits are read later. */
  readonly liveAfter: Int32Array;
  isPresent = false;

  constructor(wordCount: number, effectCount: number) {
    this.live = new Int32Array(wordCount);
    this.readsAfter = new Int32Array(wordCount);
    this.liveAfter = new Int32Array(effectCount);
  }

  clear(): void {
    this.isPresent = false;
    for (let word = 0; word < this.live.length; word++) this.live[word] = this.readsAfter[word] = 0;
  }

  applyEffect(index: number, code: number, mask: number): void {
    const word = code >> EFFECT_BIT_COUNT;
    const bits = this.live[word]!;
    this.live[word] = (bits & ~mask) | (code & Effect.write ? this.liveAfter[index]! : bits & this.liveAfter[index]!);
  }
}

/** Steps through segments. A register is live in a lane if it may hold a value there, and that may be read later. */
export class LiveTrace {
  readonly #problem: LivenessProblem;
  readonly #readSets: Int32Array;
  readonly #writtenSets: Int32Array;
  readonly #active: LaneGroup;
  readonly #inactive: LaneGroup;
  #count = 0;
  #agprCount = 0;

  constructor(problem: LivenessProblem, hasBackwardEdge: boolean) {
    const { wordCount, codes, hasAllLaneEffects } = problem.effects;
    this.#problem = problem;
    this.#readSets = solveReadSets(problem, hasBackwardEdge);
    this.#writtenSets = solveWrittenSets(problem);
    this.#active = new LaneGroup(wordCount, codes.length);
    this.#inactive = new LaneGroup(wordCount, hasAllLaneEffects ? codes.length : 0);
  }

  /** Writes the number of registers that are live before each instruction to `counts`, and of AGPRs to `agprCounts`. */
  countLiveRegisters(counts: Uint16Array, agprCounts?: Uint16Array): void {
    const { segments } = this.#problem.program;
    for (let segmentIndex = 0; segmentIndex < segments.length; segmentIndex++) {
      const { startIndex, endIndex } = segments[segmentIndex]!;
      this.#enterSegment(segmentIndex);
      for (let index = startIndex; index < endIndex; index++) {
        counts[index] = this.#count;
        if (agprCounts) agprCounts[index] = this.#agprCount;
        this.#executeInstruction(index);
      }
    }
  }

  /** Returns the registers that are live before the instruction at `index`, which is in segment `segmentIndex`. */
  listLiveRegisters(segmentIndex: number, index: number): RegisterId[] {
    const { program, effects } = this.#problem;
    this.#enterSegment(segmentIndex);
    for (let previous = program.segments[segmentIndex]!.startIndex; previous < index; previous++)
      this.#executeInstruction(previous);
    const registers: RegisterId[] = [];
    for (let word = 0; word < effects.wordCount; word++) effects.appendRegisters(registers, word, this.#getWord(word));
    return registers;
  }

  /** Returns the registers whose values at the entry may be read, in the lanes that are active or inactive there. */
  listEntryReads(isActive: boolean): RegisterId[] {
    const { graph, effects } = this.#problem;
    const node = graph.entryNodes.find((candidate) => graph.isActive(candidate) === isActive);
    const registers: RegisterId[] = [];
    for (let word = 0; node !== undefined && word < effects.wordCount; word++)
      effects.appendRegisters(registers, word, this.#readSets[node * effects.wordCount + word]!);
    return registers;
  }

  #getWord(word: number): number {
    return this.#active.live[word]! | this.#inactive.live[word]!;
  }

  #addCount(word: number, difference: number): void {
    if (word < this.#problem.effects.agprWord) this.#count += difference;
    else this.#agprCount += difference;
  }

  #enterSegment(segmentIndex: number): void {
    const { program, graph, effects } = this.#problem;
    const { wordCount, starts, hasAllLaneEffects } = effects;
    const { startIndex, endIndex } = program.segments[segmentIndex]!;
    const active = this.#active;
    const inactive = this.#inactive;
    active.clear();
    inactive.clear();
    for (let node = graph.firstNodes[segmentIndex]!; node !== NO_NODE; node = graph.nextNodes[node]!) {
      const group = graph.isActive(node) ? active : inactive;
      for (let word = 0, position = node * wordCount; word < wordCount; word++, position++)
        group.live[word]! |= this.#readSets[position]! & this.#writtenSets[position]!;
      if (group === inactive && !hasAllLaneEffects) continue;
      group.isPresent = true;
      addReadsAfter(this.#problem, this.#readSets, node, group.readsAfter);
    }
    const start = starts[startIndex]!;
    const end = starts[endIndex]!;
    if (active.isPresent) propagateReads(effects, start, end, true, active.readsAfter, active.liveAfter);
    if (inactive.isPresent) propagateReads(effects, start, end, false, inactive.readsAfter, inactive.liveAfter);
    this.#count = this.#agprCount = 0;
    for (let word = 0; word < wordCount; word++) this.#addCount(word, countRegisters(this.#getWord(word)));
  }

  #executeInstruction(instructionIndex: number): void {
    const { codes, masks, starts } = this.#problem.effects;
    for (let index = starts[instructionIndex]!, end = starts[instructionIndex + 1]!; index < end; index++) {
      const code = codes[index]!;
      const word = code >> EFFECT_BIT_COUNT;
      const oldBits = this.#getWord(word);
      if (this.#active.isPresent) this.#active.applyEffect(index, code, masks[index]!);
      if (code & Effect.allLanes && this.#inactive.isPresent) this.#inactive.applyEffect(index, code, masks[index]!);
      const newBits = this.#getWord(word);
      if (newBits !== oldBits) this.#addCount(word, countRegisters(newBits) - countRegisters(oldBits));
    }
  }
}
