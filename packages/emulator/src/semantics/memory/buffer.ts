// The `buffer_*` and `tbuffer_*` instructions.

import type { RunningWave, WaveStep } from "../../dispatch/running-wave.ts";
import type { LaneBatch } from "../../memory/lane-batch.ts";
import { compileScalarRead, getVectorIndex } from "../operands.ts";
import { UnsupportedError } from "../step.ts";
import { accessGlobalByOffset, accessGlobalLane, accessScratch } from "./access.ts";
import { createFormatTransfer } from "./buffer-formats.ts";
import { BufferResource } from "./buffer-resource.ts";
import { getLaneAddressIndex } from "./lane-address.ts";
import {
  createVectorTransfer,
  createWordTransfer,
  type MemoryInstruction,
  TemporaryRegister,
} from "./memory-instruction.ts";
import type { Transfer } from "./transfers.ts";

const MAX_ACCESS_SIZE = 16;

/** One compiled instruction. */
class BufferAccess {
  readonly #instruction: MemoryInstruction;
  readonly #resource: BufferResource;
  /** The indices in `Wave.words` of the record index and of the offset, if the instruction has them. */
  readonly #recordIndex: number | undefined;
  readonly #offsetIndex: number | undefined;
  /** The transfer of each word, if there are several that are range-checked separately. */
  readonly #wordTransfers: readonly Transfer[] | undefined;
  /** The transfer of an untyped instruction. */
  readonly #transfer: Transfer | undefined;
  readonly #formatTransfers = new Map<number, Transfer>();
  /** Stands for memory that is out of range: it reads as zeros, and what is written to it is dropped. */
  readonly #zeros = new Uint8Array(MAX_ACCESS_SIZE);
  readonly #zeroView = new DataView(this.#zeros.buffer);

  constructor(instruction: MemoryInstruction) {
    const { desc, modifiers, vectorAddress, pattern, site } = instruction;
    const addressIndex = vectorAddress ? getVectorIndex(vectorAddress, site.laneCount) : 0;
    this.#instruction = instruction;
    this.#resource = new BufferResource(site.processor, pattern === "formatted");
    this.#recordIndex = modifiers["idxen"] ? addressIndex : undefined;
    this.#offsetIndex = modifiers["offen"] ? addressIndex + modifiers["idxen"]! * site.laneCount : undefined;
    this.#transfer = pattern === "formatted" ? undefined : createVectorTransfer(instruction);
    const wordCount = desc.operation === "atomic" ? 1 : (this.#transfer?.size ?? 0) / 4;
    this.#wordTransfers =
      wordCount > 1
        ? Array.from({ length: wordCount }, (_, word) => createWordTransfer(instruction, word, 1))
        : undefined;
  }

  execute(wave: RunningWave, scalarOffset: number): void {
    const batch = wave.getActiveLanes();
    if (batch.count === 0) return;
    const { vectorAddress, memoryOffset } = this.#instruction;
    const resource = this.#resource;
    resource.decode(wave.words, this.#instruction.resource!.firstRegister, this.#recordIndex !== undefined);
    const transfer = this.#transfer ?? this.#getFormatTransfer();
    const scratchOffset =
      resource.isScratch(wave.laneCount) && this.#recordIndex === undefined
        ? wave.scratch.findLaneOffset(resource.high, resource.low + scalarOffset)
        : undefined;
    const index = getLaneAddressIndex(wave, vectorAddress);
    if (scratchOffset !== undefined) return accessScratch(wave, batch, index, scratchOffset + memoryOffset, transfer);
    const offset = scalarOffset + memoryOffset;
    const maxOffset = this.#recordIndex === undefined ? resource.getRawSize() - offset - transfer.size : -1;
    if (maxOffset >= 0 && batch.computeOffsets(wave.words, index, 0, maxOffset))
      accessGlobalByOffset(wave, batch, resource.high, resource.low, offset, index, transfer);
    else this.#accessGlobal(wave, batch, scalarOffset, transfer);
  }

  #getFormatTransfer(): Transfer {
    const instructionFormat = this.#instruction.modifiers["format"];
    const format = instructionFormat ?? this.#resource.format;
    const selectors = instructionFormat === undefined ? this.#resource.componentSelectors : undefined;
    return this.#formatTransfers.getOrInsertComputed((format << 12) | (selectors ?? 0), () =>
      createFormatTransfer(this.#instruction, format, selectors),
    );
  }

  /** Collects the lanes whose access is contiguous and in range into one batch, and handles the others one by one. */
  #accessGlobal(wave: RunningWave, { lanes, count }: LaneBatch, scalarOffset: number, transfer: Transfer): void {
    const { words, laneSubset } = wave;
    const resource = this.#resource;
    const offsetsIndex = TemporaryRegister.address * wave.laneCount;
    const isContiguous = resource.isBound && resource.elementSize === 0;
    laneSubset.count = 0;
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const index =
        (this.#recordIndex === undefined ? 0 : words[this.#recordIndex + lane]! >>> 0) + (resource.addsLane ? lane : 0);
      const offset =
        (this.#offsetIndex === undefined ? 0 : words[this.#offsetIndex + lane]! >>> 0) + this.#instruction.memoryOffset;
      if (isContiguous && resource.isInRange(index, offset + transfer.size, scalarOffset)) {
        words[offsetsIndex + lane] = resource.computeOffset(index, offset, 0);
        laneSubset.lanes[laneSubset.count++] = lane;
      } else {
        for (const [word, part] of (this.#wordTransfers ?? [transfer]).entries())
          this.#accessLane(wave, lane, index, offset + 4 * word, scalarOffset, part);
      }
    }
    if (laneSubset.count > 0)
      accessGlobalByOffset(wave, laneSubset, resource.high, resource.low, scalarOffset, offsetsIndex, transfer);
  }

  #accessLane(
    wave: RunningWave,
    lane: number,
    index: number,
    offset: number,
    scalarOffset: number,
    part: Transfer,
  ): void {
    const resource = this.#resource;
    if (resource.isBound && resource.isInRange(index, offset + part.size, scalarOffset)) {
      accessGlobalLane(
        wave,
        lane,
        resource.high,
        resource.low,
        resource.computeOffset(index, offset, scalarOffset),
        part,
      );
    } else {
      this.#zeros.fill(0);
      part.apply(wave, this.#zeroView, wave.singleLane.selectLane(lane, 0));
    }
  }
}

export function compileBufferInstruction(instruction: MemoryInstruction): WaveStep {
  if (instruction.modifiers["tfe"]) throw new UnsupportedError("the modifier tfe");
  const access = new BufferAccess(instruction);
  const readScalarOffset = compileScalarRead(instruction.scalarOffset!);
  return (wave) => access.execute(wave, readScalarOffset(wave) >>> 0);
}
