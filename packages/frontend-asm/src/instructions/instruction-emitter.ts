import { type Source, WORD_SIZE } from "@hsaco/core";
import { InstructionError, type Encoded, type Evaluator, type InstructionSet } from "@hsaco/instructions";
import type { OperandParser } from "../expression/operand-parser.ts";
import { AsmSymbol, evaluateExpression, isInteger, type Value } from "../expression/value.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { Statement } from "../input/statement.ts";
import { mayHaveUnsafeBranchOffset } from "../object/fixups.ts";
import type { RelaxationState } from "../object/relaxation.ts";
import type { FieldFixup, SectionWriter } from "../object/section-writer.ts";
import type { Reporter } from "../reporter.ts";
import type { RegisterCounter } from "../symbols/predefined-symbols.ts";
import { EncodingCache } from "./encoding-cache.ts";
import { FIXUP_SIZES, Listing } from "./listing.ts";

interface EmitterContext {
  readonly input: Pick<
    InputStack,
    "source" | "offset" | "statement" | "isExpanding" | "isInMainFile" | "getLocation" | "chargeBudget"
  >;
  readonly operands: OperandParser;
  readonly reporter: Reporter;
  readonly writer: SectionWriter;
  readonly relaxation: RelaxationState;
  readonly registerCounter: RegisterCounter;
}

interface EmitterOptions {
  readonly printsListing: boolean;
  readonly listsWholeRegisters?: boolean;
  /** Whether to work around the gfx10.1 bug with a branch offset of 0x3f words. */
  readonly relaxesBranches: boolean;
  /** The encoding of `s_nop 0`. */
  readonly nopWord: number;
}

/** Encodes the instruction in `text` from `start` on. Throws an `InstructionError` or a `StatementError`. */
export type EncodeInstruction = (text: string, start: number, evaluate: Evaluator<Value>) => Encoded<Value>;

/** Encodes instruction statements, and writes their words and fixups to the current section. */
export class InstructionEmitter {
  /** Called before each instruction is written. */
  onInstruction: (() => void) | undefined;
  /** Replaces the encoder of the instruction set, to support further operand syntax. */
  customEncoder: EncodeInstruction | undefined;
  /** Defined if the pass prints a listing. */
  readonly listing: Listing | undefined;
  /** If false, every line of a file is parsed and executed as a statement. */
  usesCache = true;
  readonly #instructionSet: InstructionSet;
  readonly #context: EmitterContext;
  readonly #options: EmitterOptions;
  #encodingCache: EncodingCache | undefined;

  constructor(instructionSet: InstructionSet, context: EmitterContext, options: EmitterOptions) {
    this.#instructionSet = instructionSet;
    this.#context = context;
    this.#options = options;
    this.listing = options.printsListing ? new Listing(instructionSet, options.listsWholeRegisters) : undefined;
  }

  emitInstruction(statement: Statement): void {
    const { input, reporter, writer, registerCounter } = this.#context;
    this.onInstruction?.();
    this.#recordSourceOffset(writer.subsection.length, input.offset + input.statement.start);
    const encoded = this.#encode(statement);
    if (encoded.diagnostics.length > 0) this.#reportWarnings(encoded);
    const fixup = encoded.fixup && this.#addFixup(encoded.fixup);
    writer.writeWords(encoded.words, 0, encoded.wordCount);
    registerCounter.recordRegisters(encoded);
    if (this.listing) reporter.printLine(this.listing.formatInstruction(statement, encoded));
    else if (fixup?.kind === "branch" && this.#options.relaxesBranches) this.#relaxBranch(encoded, fixup);
    else this.#cacheEncoding(statement, encoded);
  }

  #recordSourceOffset(instructionOffset: number, sourceOffset: number): void {
    const { input, writer } = this.#context;
    if (!input.isInMainFile) return;
    writer.subsection.instructionOffsets.push(instructionOffset);
    writer.subsection.sourceOffsets.push(sourceOffset);
  }

  #reportWarnings({ diagnostics }: Encoded<Value>): void {
    for (const { rule, message } of diagnostics) this.#context.reporter.warn(rule, message);
  }

  /** Caches an instruction that is a whole line of a file, unless it has an expression or a warning. */
  #cacheEncoding({ text, start, parsedOperands }: Statement, encoded: Encoded<Value>): void {
    const { input, writer, registerCounter } = this.#context;
    if (input.isExpanding || start > 0 || parsedOperands || encoded.diagnostics.length > 0) return;
    if (!this.usesCache || this.customEncoder || this.onInstruction) return;
    this.#encodingCache ??= new EncodingCache(input.source.text.length, writer, registerCounter);
    this.#encodingCache.addEncoding(input.source, input.offset, input.offset + text.length, encoded);
  }

  /** Emits the line `source.text[start, end)` without parsing it, if its encoding is cached. */
  emitCachedLine(source: Source, start: number, end: number): boolean {
    const instructionOffset = this.#context.writer.subsection.length;
    if (!this.#encodingCache?.emitIfCached(source, start, end)) return false;
    this.#recordSourceOffset(instructionOffset, start);
    return true;
  }

  /** Must be called when a macro is defined, since it may hide the mnemonic of a cached line. */
  invalidateCache(): void {
    this.#encodingCache?.clear();
  }

  #encode(statement: Statement): Encoded<Value> {
    const { operands } = this.#context;
    const { text, start } = statement;
    operands.beginStatement(statement);
    try {
      return this.customEncoder
        ? this.customEncoder(text, start, this.#evaluateOperand)
        : this.#instructionSet.encodeTransient(text, start, text.length, this.#evaluateOperand);
    } catch (error) {
      if (!(error instanceof InstructionError)) throw error;
      const { diagnostics, offset } = error as InstructionError;
      return operands.fail(diagnostics[0]!.message, offset);
    }
  }

  readonly #evaluateOperand: Evaluator<Value> = (_text, start, _end, primaryOnly, earlierOperands) => {
    const { operands, registerCounter } = this.#context;
    // As in LLVM, `.amdgcn.next_free_vgpr` and the other counters include the earlier operands of this instruction.
    if (earlierOperands) registerCounter.recordRegisters(earlierOperands);
    operands.position = start;
    const expression = operands.readExpression(primaryOnly);
    const value = evaluateExpression(expression);
    return { end: operands.position, value: isInteger(value) ? value : undefined, unresolved: value };
  };

  #addFixup({ kind, byteOffset, expression, textOffset }: NonNullable<Encoded<Value>["fixup"]>): FieldFixup {
    const { writer, input, operands } = this.#context;
    if (kind === "branch" && !(expression instanceof AsmSymbol)) {
      operands.fail("a branch takes a label, or a number of words that is known by now", textOffset);
    }
    input.chargeBudget(ExpansionCost.retainedObject + operands.text.length - textOffset);
    const offset = writer.subsection.length + byteOffset;
    const location = input.getLocation(textOffset);
    return writer.addFixup(kind === "branch" ? kind : "literal", offset, FIXUP_SIZES[kind], expression, location);
  }

  /** Appends `s_nop 0` to a branch whose offset is unsafe. Like LLVM, it pads only the SOPP branches. */
  #relaxBranch({ words, wordCount }: Encoded<Value>, fixup: FieldFixup): void {
    const { relaxation, writer } = this.#context;
    if (this.#instructionSet.decoder.decode(words, 0, wordCount)?.desc.encoding !== "sopp") return;
    const isRelaxed = relaxation.isBranchRelaxed(() => mayHaveUnsafeBranchOffset(fixup));
    if (isRelaxed) writer.writeInteger(this.#options.nopWord, WORD_SIZE);
  }
}
