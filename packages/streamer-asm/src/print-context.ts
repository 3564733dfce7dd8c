import { type DescriptorDirective, memoize, escapeControlCharacters } from "@hsaco/core";
import type { InstructionPool } from "@hsaco/disassembler";
import { SourceLinePrinter } from "./print-debug.ts";
import { TemplatePrinter } from "./template-printer.ts";

/** Conversions of the objects that many statements of one listing share. Each is memoized by its argument. */
export interface PrintContext {
  readonly sourceLines: SourceLinePrinter;
  getTemplatePrinter(pool: InstructionPool): TemplatePrinter;
  /** Formats the body of an `.amdhsa_kernel` block. */
  formatDescriptorFields(directives: readonly DescriptorDirective[]): string;
  formatComment(lines: readonly string[]): string;
}

export function formatFields(directives: readonly DescriptorDirective[], separator: string): string {
  return directives.map(({ name, value }) => `\t\t${name}${separator}${value}`).join("\n");
}

export function createPrintContext(): PrintContext {
  return {
    sourceLines: new SourceLinePrinter(),
    getTemplatePrinter: memoize((pool) => new TemplatePrinter(pool)),
    formatDescriptorFields: memoize((directives) => formatFields(directives, " ")),
    formatComment: memoize((lines) => lines.map((line) => `\t; ${escapeControlCharacters(line)}`).join("\n")),
  };
}
