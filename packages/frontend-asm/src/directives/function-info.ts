import {
  concatBytes,
  encodeUtf8,
  fail,
  formatUnknownName,
  MAX_UINT32,
  SectionFlag,
  SectionType,
  type TextLocation,
} from "@hsaco/core";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Value } from "../expression/value.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionTable } from "../object/section-table.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import type { DirectiveTable } from "./directive.ts";

interface FunctionInfoContext {
  readonly input: InputStack;
  readonly operands: OperandParser;
  readonly reporter: Reporter;
  readonly sections: Pick<SectionTable, "writeToSection">;
  readonly writer: SectionWriter;
  /** The offset of each string in `.amdgpu.strtab`. */
  readonly typeIdOffsets: Map<string, number>;
}

interface RecordType {
  readonly kind: number;
  readonly operand: "integer" | "symbol" | "typeId";
  /** True if a zero value is left out, even if the block has other integers. */
  readonly omitsZero?: boolean;
}

interface InfoRecord {
  readonly type: RecordType;
  readonly value: Value;
  readonly location: TextLocation;
}

const FUNCTION_RECORD: RecordType = { kind: 1, operand: "symbol" };

/** The records of `.amdgpu.info` by their directive, in the order in which LLVM writes them. */
const RECORD_TYPES: ReadonlyMap<string, RecordType> = new Map<string, RecordType>([
  [".amdgpu_flags", { kind: 2, operand: "integer" }],
  [".amdgpu_num_sgpr", { kind: 3, operand: "integer" }],
  [".amdgpu_num_vgpr", { kind: 4, operand: "integer" }],
  [".amdgpu_num_agpr", { kind: 5, operand: "integer", omitsZero: true }],
  [".amdgpu_private_segment_size", { kind: 6, operand: "integer" }],
  [".amdgpu_occupancy", { kind: 11, operand: "integer", omitsZero: true }],
  [".amdgpu_use", { kind: 7, operand: "symbol" }],
  [".amdgpu_call", { kind: 8, operand: "symbol" }],
  [".amdgpu_indirect_call", { kind: 9, operand: "typeId" }],
  [".amdgpu_typeid", { kind: 10, operand: "typeId" }],
]);

const END_DIRECTIVE = ".end_amdgpu_info";
const INFO_SECTION = { name: ".amdgpu.info", type: SectionType.progbits, flags: SectionFlag.exclude, entrySize: 0 };
const STRING_SECTION = { ...INFO_SECTION, name: ".amdgpu.strtab", type: SectionType.strtab };

/** Returns the offset of `typeId` in `.amdgpu.strtab`, and appends it if it is new. An empty ID has no offset. */
function internTypeId({ sections, writer, typeIdOffsets }: FunctionInfoContext, typeId: string): number {
  if (typeId === "") return MAX_UINT32;
  return typeIdOffsets.getOrInsertComputed(typeId, () => {
    let offset = 0;
    sections.writeToSection(STRING_SECTION, () => {
      if (writer.offset === 0) writer.writeInteger(0, 1);
      ({ offset } = writer);
      writer.writeBytes(concatBytes([encodeUtf8(typeId), Uint8Array.of(0)]));
    });
    return offset;
  });
}

function readRecord(context: FunctionInfoContext, type: RecordType): InfoRecord {
  const { input, operands } = context;
  const location = input.getLocation(operands.skipSpaces());
  input.chargeBudget(ExpansionCost.retainedObject);
  if (type.operand === "symbol") return { type, value: operands.readIdentifier().symbol, location };
  if (type.operand === "integer") return { type, value: operands.readInRange("the value", 0, MAX_UINT32), location };
  return { type, value: internTypeId(context, operands.readRawString()), location };
}

/** Reads the directives of a block up to its end. It is consumed even after an error. */
function readRecords(context: FunctionInfoContext, blockLocation: TextLocation): InfoRecord[] {
  const { input, operands, reporter } = context;
  const records: InfoRecord[] = [];
  const readLine = (): boolean => {
    if (operands.isAtEnd()) return false;
    const start = operands.position;
    const name = operands.readName("a directive");
    if (name === END_DIRECTIVE) return true;
    const type =
      RECORD_TYPES.get(name) ?? operands.fail(formatUnknownName("directive", name, RECORD_TYPES.keys()), start);
    records.push(readRecord(context, type));
    operands.expectEnd();
    return false;
  };
  do {
    if (!input.advanceInBlock()) fail(`this block has no ${END_DIRECTIVE}`, blockLocation);
    operands.beginStatement(input.statement, input.statement.start);
  } while (!reporter.runWithRecovery(readLine));
  return records;
}

/** Sorts `records` as LLVM does. If there is any integer, each has its last value, or 0. */
function normalizeRecords(records: readonly InfoRecord[], location: TextLocation): InfoRecord[] {
  const recordsByType = Map.groupBy(records, ({ type }) => type);
  const hasIntegers = records.some(({ type }) => type.operand === "integer");
  return [...RECORD_TYPES.values()].flatMap((type) => {
    const declaredRecords = recordsByType.get(type) ?? [];
    if (type.operand !== "integer") return declaredRecords;
    const record = declaredRecords.at(-1) ?? { type, value: 0, location };
    return hasIntegers && !(type.omitsZero && record.value === 0) ? [record] : [];
  });
}

/** A record is its kind, the size of its payload, and the payload. */
function writeRecord(writer: SectionWriter, { type, value, location }: InfoRecord): void {
  const size = type.operand === "symbol" ? 8 : 4;
  writer.writeBytes(Uint8Array.of(type.kind, size));
  if (typeof value === "number") writer.writeInteger(value, size);
  else writer.addFixup("data", writer.reserveBytes(size), size, value, location);
}

/** `.amdgpu_info name` up to `.end_amdgpu_info`: the resources and the calls of a function, for the linker. */
function emitFunctionInfo(context: FunctionInfoContext): void {
  const { input, operands, reporter, sections, writer } = context;
  const location = input.getLocation();
  const functionRecord = reporter.runWithRecovery(() => {
    const record = readRecord(context, FUNCTION_RECORD);
    operands.expectEnd();
    return record;
  });
  const records = normalizeRecords(readRecords(context, location), location);
  if (!functionRecord) return;
  sections.writeToSection(INFO_SECTION, () => {
    for (const record of [functionRecord, ...records]) writeRecord(writer, record);
  });
}

export const FUNCTION_INFO_DIRECTIVES: DirectiveTable<FunctionInfoContext> = { ".amdgpu_info": emitFunctionInfo };
