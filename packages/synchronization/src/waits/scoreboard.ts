import { Register, REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";
import { getFirstRegister, getRegisterCount, type InstructionList } from "@hsaco/machine-code";
import { type CompletedAges, hasQueue, type Queue, type QueueMask, SELF_LIMITING_QUEUES } from "./queues.ts";

/** IDs after those of the registers, with which the contents of LDS are tracked like a register. */
export const LdsLocation = Object.freeze({
  /** Accessed by the wave's own LDS instructions, and by transfers between LDS and memory. */
  ownWave: REGISTER_ID_COUNT,
  /** Written by anything that writes LDS, and read by a barrier on behalf of the other waves. */
  otherWaves: REGISTER_ID_COUNT + 1,
});
const LOCATION_COUNT = LdsLocation.otherWaves + 1;

/** The bits of the 16-bit halves of a register. */
export const Half = Object.freeze({ low: 1, high: 2, both: 3 } as const);

/** Identifies an entry of the scoreboard: a range of registers that an operation of a queue has yet to access. */
export type EntryKey = number;

/** `completionQueue` is the queue in which the whole operation completes, which implies that the access has. */
export const createKeyPrefix = (queue: Queue, completionQueue: Queue, halves: number): EntryKey =>
  (queue << 17) | (completionQueue << 22) | (halves << 27);
export const createKey = (prefix: EntryKey, firstRegister: RegisterId, registerCount: number): EntryKey =>
  prefix | firstRegister | (registerCount << 11);
export const getKeyRegister = (key: EntryKey): RegisterId => key & 0x7ff;
export const getKeyRegisterCount = (key: EntryKey): number => (key >> 11) & 0x3f;
export const getKeyQueue = (key: EntryKey): Queue => (key >> 17) & 0x1f;
export const getKeyCompletionQueue = (key: EntryKey): Queue => (key >> 22) & 0x1f;
export const getKeyHalves = (key: EntryKey): number => key >> 27;

export interface Entry {
  readonly key: EntryKey;
  /** The number of younger operations that complete after this one. The minimum over all paths. */
  readonly age: number;
  /** The same for the key's completion queue. */
  readonly completionAge: number;
  /** The index of the instruction that issued the operation. */
  readonly producerIndex: number;
}

/** The fields of all entries in one array, in ascending order of key. */
export type Snapshot = readonly number[];

const AGE = 1;
const COMPLETION_AGE = 2;
const PRODUCER_INDEX = 3;
const ENTRY_LENGTH = 4;

export const EMPTY_SNAPSHOT: Snapshot = [];

/** Returns the entries that are pending on either path, each with its lower ages; `current` if that adds nothing. */
export function joinSnapshots(current: Snapshot, incoming: Snapshot): Snapshot {
  if (incoming.length === 0 || incoming === current) return current;
  if (current.length === 0) return incoming;
  const joined: number[] = [];
  let hasChanged = false;
  for (let left = 0, right = 0; left < current.length || right < incoming.length;) {
    const isInCurrent = right === incoming.length || (left < current.length && current[left]! <= incoming[right]!);
    const isInIncoming = !isInCurrent || (right < incoming.length && current[left] === incoming[right]);
    const prefersIncoming = !isInCurrent || (isInIncoming && incoming[right + AGE]! < current[left + AGE]!);
    const source = prefersIncoming ? incoming : current;
    const start = prefersIncoming ? right : left;
    const completionAge =
      isInCurrent && isInIncoming
        ? Math.min(current[left + COMPLETION_AGE]!, incoming[right + COMPLETION_AGE]!)
        : source[start + COMPLETION_AGE]!;
    hasChanged ||= prefersIncoming || completionAge < current[left + COMPLETION_AGE]!;
    joined.push(source[start]!, source[start + AGE]!, completionAge, source[start + PRODUCER_INDEX]!);
    if (isInCurrent) left += ENTRY_LENGTH;
    if (isInIncoming) right += ENTRY_LENGTH;
  }
  return hasChanged ? joined : current;
}

/** The register accesses that may be pending at one point of a function. */
export class Scoreboard {
  readonly #fields: number[] = [];
  #length = 0;
  /** The number of entries that cover each register. */
  readonly #entryCounts = new Uint16Array(LOCATION_COUNT);
  /** The number of entries for special registers, which alone can be implicit operands. */
  #specialEntryCount = 0;
  readonly #maxCounts: Uint8Array;
  /** The snapshot that equals the entries, if one does. */
  #snapshot: Snapshot | undefined = EMPTY_SNAPSHOT;

  /** `maxCounts` has the age at which the entries of each queue saturate. */
  constructor(maxCounts: Uint8Array) {
    this.#maxCounts = maxCounts;
  }

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  saveSnapshot(): Snapshot {
    return (this.#snapshot ??= this.#length === 0 ? EMPTY_SNAPSHOT : this.#fields.slice(0, this.#length));
  }

  restoreSnapshot(snapshot: Snapshot): void {
    if (snapshot === this.#snapshot) return;
    const fields = this.#fields;
    for (let start = 0; start < this.#length; start += ENTRY_LENGTH) this.#countEntry(fields[start]!, -1);
    for (let position = 0; position < snapshot.length; position++) fields[position] = snapshot[position]!;
    this.#length = snapshot.length;
    for (let start = 0; start < this.#length; start += ENTRY_LENGTH) this.#countEntry(fields[start]!, 1);
    this.#snapshot = snapshot;
  }

  /** True if an entry covers one of the `count` registers from `firstRegister` on. */
  isPending(firstRegister: RegisterId, count: number): boolean {
    for (let register = firstRegister; register < firstRegister + count; register++)
      if (this.#entryCounts[register] !== 0) return true;
    return false;
  }

  /** True if an entry covers a register that the instruction at `index` accesses. */
  hasPendingOperand(instructionList: InstructionList, index: number): boolean {
    const { accesses } = instructionList;
    const end =
      this.#specialEntryCount > 0 ? instructionList.getAccessEnd(index) : instructionList.getExplicitAccessEnd(index);
    for (let position = instructionList.getAccessStart(index); position < end; position++)
      if (this.isPending(getFirstRegister(accesses[position]!), getRegisterCount(accesses[position]!))) return true;
    return false;
  }

  /** Returns the entries of the queues in `queues` whose keys satisfy `predicate`. */
  listEntries(queues: QueueMask, predicate?: (key: EntryKey) => boolean): Entry[] {
    const entries: Entry[] = [];
    for (let start = 0; start < this.#length; start += ENTRY_LENGTH) {
      const key = this.#fields[start]!;
      if (hasQueue(queues, getKeyQueue(key)) && (!predicate || predicate(key))) entries.push(this.#readEntry(start));
    }
    return entries;
  }

  /** Adds an entry of age 0. It replaces an older one with the same key, which completes no later. */
  addEntry(key: EntryKey, producerIndex: number): void {
    const fields = this.#fields;
    let start = this.#length;
    while (start > 0 && fields[start - ENTRY_LENGTH]! >= key) start -= ENTRY_LENGTH;
    if (start === this.#length || fields[start] !== key) {
      if (fields.length === this.#length) fields.push(0, 0, 0, 0);
      for (let position = this.#length - 1; position >= start; position--)
        fields[position + ENTRY_LENGTH] = fields[position]!;
      this.#length += ENTRY_LENGTH;
      this.#countEntry(key, 1);
    }
    fields[start] = key;
    fields[start + AGE] = fields[start + COMPLETION_AGE] = 0;
    fields[start + PRODUCER_INDEX] = producerIndex;
    this.#snapshot = undefined;
  }

  /** Records an operation that completes after all pending ones of `queues`. */
  advanceQueues(queues: QueueMask): void {
    const fields = this.#fields;
    for (let start = 0; start < this.#length; start += ENTRY_LENGTH) {
      this.#incrementAge(start + AGE, getKeyQueue(fields[start]!), queues);
      this.#incrementAge(start + COMPLETION_AGE, getKeyCompletionQueue(fields[start]!), queues);
    }
    if (!(queues & SELF_LIMITING_QUEUES)) return;
    this.#removeEntries((start) => {
      const queue = getKeyQueue(fields[start]!);
      return hasQueue(SELF_LIMITING_QUEUES, queue) && fields[start + AGE] === this.#maxCounts[queue];
    });
  }

  /** Removes the entries that a wait completes. */
  applyWait(completedAges: CompletedAges): void {
    const fields = this.#fields;
    this.#removeEntries(
      (start) =>
        fields[start + AGE]! >= completedAges[getKeyQueue(fields[start]!)]! ||
        fields[start + COMPLETION_AGE]! >= completedAges[getKeyCompletionQueue(fields[start]!)]!,
    );
  }

  removeQueues(queues: QueueMask): void {
    this.#removeEntries((start) => hasQueue(queues, getKeyQueue(this.#fields[start]!)));
  }

  removeKeys(keys: ReadonlySet<EntryKey>): void {
    this.#removeEntries((start) => keys.has(this.#fields[start]!));
  }

  #incrementAge(position: number, queue: Queue, advancedQueues: QueueMask): void {
    if (!hasQueue(advancedQueues, queue) || this.#fields[position] === this.#maxCounts[queue]) return;
    this.#fields[position]!++;
    this.#snapshot = undefined;
  }

  #removeEntries(isRemoved: (start: number) => boolean): void {
    const fields = this.#fields;
    let length = 0;
    for (let start = 0; start < this.#length; start += ENTRY_LENGTH) {
      if (isRemoved(start)) this.#countEntry(fields[start]!, -1);
      else for (let field = 0; field < ENTRY_LENGTH; field++) fields[length++] = fields[start + field]!;
    }
    if (length < this.#length) this.#snapshot = undefined;
    this.#length = length;
  }

  #readEntry(start: number): Entry {
    const fields = this.#fields;
    return {
      key: fields[start]!,
      age: fields[start + AGE]!,
      completionAge: fields[start + COMPLETION_AGE]!,
      producerIndex: fields[start + PRODUCER_INDEX]!,
    };
  }

  #countEntry(key: EntryKey, increment: number): void {
    const firstRegister = getKeyRegister(key);
    if (firstRegister >= Register.vccLo && firstRegister < Register.vgpr0) this.#specialEntryCount += increment;
    for (let register = firstRegister + getKeyRegisterCount(key) - 1; register >= firstRegister; register--)
      this.#entryCounts[register]! += increment;
  }
}
