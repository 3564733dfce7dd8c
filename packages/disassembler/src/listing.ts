import type { DescriptorDirective, Note, ObjectSymbol, Section, CommentSettings } from "@hsaco/core";
import type { LineRow, SourceFile } from "@hsaco/dwarf";
import type { PrintableInstruction } from "@hsaco/instructions";
import type { DecodedSection } from "./code/decoded-section.ts";

/** The statements of an assembly source file, in order. Symbol names are not quoted yet. */
export interface Listing {
  readonly statements: readonly Statement[];
  /** The total size of the object's sections, from which a printer can estimate the size of the text. */
  readonly contentBytes: number;
}

/** `symbol@specifier+addend`, which assembles to a relocation. */
export interface SymbolReference {
  readonly symbol: string;
  readonly specifier?: string;
  readonly addend: bigint;
  /** If set, the distance from this label to the current instruction is added: `+(.-pcLabel)`. */
  readonly pcLabel?: string;
  /** If true, the address of the current statement is subtracted: `-.`. */
  readonly isPcRelative?: boolean;
}

/** `minuend-subtrahend+addend`, or one 32-bit half of it. The assembler evaluates it to a constant. */
export interface LabelDifference {
  readonly minuend: string;
  readonly subtrahend: string;
  readonly addend: bigint;
  readonly half?: "low" | "high";
}

export type Expression = bigint | SymbolReference | LabelDifference;

export type SymbolAttribute = "binding" | "visibility" | "type";

/** Switches to `section`. */
export interface SectionStatement {
  readonly kind: "section";
  readonly section: Section;
  /** The name of `section` in the listing. */
  readonly name: string;
  /** The signature of the section's group, if it is in one. */
  readonly groupName: string | undefined;
  /** A label at the start of the section that an `SHF_LINK_ORDER` section is linked to. */
  readonly linkedToLabel: string | undefined;
  /** Distinguishes sections that the assembler would otherwise merge. */
  readonly uniqueId: number | undefined;
}

export type SymbolStatement =
  | { readonly kind: "file"; readonly name: string }
  /** Defines `name` at `displacement` bytes from the current position. */
  | { readonly kind: "label"; readonly name: string; readonly displacement: number }
  /** States those of `attributes` in which `symbol` differs from the assembler's defaults. */
  | {
      readonly kind: "symbolAttributes";
      readonly name: string;
      readonly symbol: ObjectSymbol;
      readonly attributes: readonly SymbolAttribute[];
    }
  | { readonly kind: "localBinding"; readonly name: string }
  | { readonly kind: "symbolSize"; readonly name: string; readonly size: Expression }
  /** Declares an undefined, absolute, common or LDS symbol. */
  | { readonly kind: "sectionlessSymbol"; readonly name: string; readonly symbol: ObjectSymbol }
  | { readonly kind: "addressSignificanceTable"; readonly names: readonly string[] };

export type DataStatement =
  /** `words` is only integers. `mixed` also has runs of text and zeros, and in `strings` any text is a string. */
  | { readonly kind: "data"; readonly bytes: Uint8Array; readonly format: "words" | "mixed" | "strings" }
  | { readonly kind: "integer"; readonly size: number; readonly value: Expression }
  | { readonly kind: "zeros"; readonly size: number }
  | { readonly kind: "fill"; readonly word: number; readonly wordCount: number }
  /** Pads with `fillWord`, or with the assembler's default for the section. */
  | { readonly kind: "align"; readonly alignment: number; readonly fillWord?: number }
  /** A relocation of the field at `displacement` bytes from the current position. */
  | { readonly kind: "relocation"; readonly displacement: number; readonly type: number; readonly target: Expression }
  | { readonly kind: "note"; readonly note: Note };

export type CodeStatement =
  /** Consecutive instructions with exact text, from byte offset `start` to `end`, their branch labels and source lines. */
  | {
      readonly kind: "instructions";
      readonly code: DecodedSection;
      readonly start: number;
      readonly end: number;
      readonly rows: readonly LineRow[];
    }
  /** One instruction, with `operand` in place of its literal or branch offset if that is set. */
  | {
      readonly kind: "instruction";
      readonly instruction: PrintableInstruction;
      readonly operand?: Expression;
      readonly comment?: string;
    }
  /** An instruction that no text assembles to. `instruction` is absent if the words have no text at all. */
  | {
      readonly kind: "encodedInstruction";
      readonly words: Uint32Array;
      readonly instruction: PrintableInstruction | undefined;
    }
  /** A one-word branch to `target` that the assembler must not pad. `opcodeBits` is the word without the offset. */
  | {
      readonly kind: "encodedBranch";
      readonly opcodeBits: number;
      readonly instruction: PrintableInstruction;
      readonly target: string;
    };

/** Comments on one instruction. */
export interface InstructionNotes {
  /** Follows the instruction on its line. */
  readonly comment: string;
  /** Each follows on a line of its own. */
  readonly lines: readonly string[];
}

/** Returns the notes on the `size` bytes of instruction at `offset`. `section` may be a copy of the input's section. */
export type InstructionAnnotator = (section: Section, offset: number, size: number) => InstructionNotes;

/** A statement that is one instruction, with its notes. */
export interface AnnotatedStatement extends InstructionNotes {
  readonly kind: "annotated";
  readonly statement: CodeStatement;
}

export type HsaStatement =
  /** The comment that declares the settings that no directive can. */
  | { readonly kind: "settings"; readonly settings: CommentSettings }
  /** A directive of the version plugin that identifies the target or the code object version. */
  | { readonly kind: "identity"; readonly directive: string }
  | { readonly kind: "metadata"; readonly directive: string; readonly text: string }
  | { readonly kind: "kernelDescriptor"; readonly name: string; readonly directives: readonly DescriptorDirective[] }
  /** An `amd_kernel_code_t` header. */
  | { readonly kind: "kernelCodeHeader"; readonly directives: readonly DescriptorDirective[] };

export type DebugStatement =
  | { readonly kind: "sourceFile"; readonly fileNumber: number; readonly file: SourceFile }
  /** The source position of the code that follows. */
  | { readonly kind: "sourceLine"; readonly row: LineRow }
  /** A `.cfi_*` directive. `name` has no prefix. */
  | { readonly kind: "callFrame"; readonly name: string; readonly operands: readonly (number | string)[] };

export type Statement =
  | DebugStatement
  | SectionStatement
  | SymbolStatement
  | DataStatement
  | CodeStatement
  | AnnotatedStatement
  | HsaStatement
  | { readonly kind: "comment"; readonly lines: readonly string[] }
  | { readonly kind: "blankLine" };
