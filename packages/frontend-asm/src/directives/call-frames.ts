import { MAX_UINT32, quoteName } from "@hsaco/core";
import {
  findDwarfRegister,
  findPointerSize,
  FRAME_DIRECTIVES,
  FRAME_SECTION_NAMES,
  type FrameDirectiveDesc,
  type FrameOperandKind,
  PointerEncoding,
} from "@hsaco/dwarf";
import { COMMA, isDigit } from "@hsaco/instructions/lexical";
import type { OperandParser } from "../expression/operand-parser.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { DebugContext } from "./debug.ts";
import type { DirectiveHandler, DirectiveTable } from "./directive.ts";

/** Reads a DWARF register number, or the name of a register that has one. */
function readRegister(operands: OperandParser): number {
  if (isDigit(operands.peek())) return operands.readInRange("the register number", 0, MAX_UINT32);
  const start = operands.position;
  const name = operands.readName("a register or its DWARF number");
  return (
    findDwarfRegister(name) ?? operands.fail(`${quoteName(name)} is not a register that has a DWARF number`, start)
  );
}

const OPERAND_READERS: Readonly<Record<FrameOperandKind, (operands: OperandParser) => number>> = {
  register: readRegister,
  count: (operands) => operands.readInRange("this operand", 0, MAX_UINT32),
  offset: (operands) => operands.readInRange("the offset", -MAX_UINT32, MAX_UINT32),
  byte: (operands) => operands.readInRange("the byte", -128, 255),
};

function readOperands(operands: OperandParser, { operands: kinds, repeatedOperands }: FrameDirectiveDesc): number[] {
  const values: number[] = [];
  const readGroup = (group: readonly FrameOperandKind[]): void => {
    for (const kind of group) {
      if (values.length > 0) operands.expect(COMMA);
      values.push(OPERAND_READERS[kind](operands));
    }
  };
  readGroup(kinds);
  if (repeatedOperands) {
    do readGroup(repeatedOperands);
    while (!operands.isAtEnd());
  }
  return values;
}

function defineInstruction(desc: FrameDirectiveDesc): DirectiveHandler<DebugContext> {
  return ({ debugInfo, input, operands }) => {
    const frame = debugInfo.frames.extendFrame();
    const values = readOperands(operands, desc);
    input.chargeBudget(ExpansionCost.retainedObject + 2 * values.length);
    frame.instructions.push({ offset: frame.endOffset, bytes: desc.encode(values, frame.cfaOffset) });
    frame.cfaOffset = desc.getCfaOffset?.(values, frame.cfaOffset) ?? frame.cfaOffset;
  };
}

/** `.cfi_personality` and `.cfi_lsda`, with the operands `encoding, symbol`. */
function definePointer(key: "personality" | "lsda"): DirectiveHandler<DebugContext> {
  return ({ debugInfo, input, operands }) => {
    const frame = debugInfo.frames.extendFrame();
    const start = operands.skipSpaces();
    const encoding = operands.readInRange("the encoding", 0, PointerEncoding.omit);
    if (encoding === PointerEncoding.omit) return;
    if (!findPointerSize(encoding)) operands.fail(`the pointer encoding ${encoding} is not supported`, start);
    operands.expect(COMMA);
    const { symbol } = operands.readIdentifier();
    symbol.location ??= input.getLocation();
    frame[key] = { encoding, symbol, symbolName: symbol.name };
  };
}

const SECTION_NAMES = new Map(FRAME_SECTION_NAMES.map((name) => [name, name]));
const START_OPTIONS = new Map([["simple", true]]);

export const CALL_FRAME_DIRECTIVES: DirectiveTable<DebugContext> = {
  ...Object.fromEntries(
    Object.entries(FRAME_DIRECTIVES).map(([name, desc]) => [`.cfi_${name}`, defineInstruction(desc)]),
  ),
  ".cfi_sections": ({ debugInfo, operands }) => {
    const names = new Set<(typeof FRAME_SECTION_NAMES)[number]>();
    operands.readList(() => names.add(operands.readKeyword("frame section", SECTION_NAMES)));
    debugInfo.frames.sectionNames = names;
  },
  ".cfi_startproc": ({ debugInfo, input, operands }) => {
    const isSimple = !operands.isAtEnd() && operands.readKeyword(".cfi_startproc option", START_OPTIONS);
    input.chargeBudget(ExpansionCost.section);
    debugInfo.frames.startFrame(isSimple, input.getLocation());
  },
  ".cfi_endproc": ({ debugInfo }) => debugInfo.frames.endFrame(),
  ".cfi_personality": definePointer("personality"),
  ".cfi_lsda": definePointer("lsda"),
  ".cfi_return_column": ({ debugInfo, operands }) => {
    debugInfo.frames.extendFrame().returnColumn = readRegister(operands);
  },
  ".cfi_signal_frame": ({ debugInfo }) => {
    debugInfo.frames.extendFrame().isSignalFrame = true;
  },
  ".cfi_label": ({ debugInfo, operands, symbols }) => {
    const frame = debugInfo.frames.extendFrame();
    frame.instructions.push({ offset: frame.endOffset, label: symbols.reserveLabel(operands.readName("a label")) });
  },
};
