import {
  createDiagnostic,
  type Diagnostic,
  findFloorItem,
  getSymbolAddress,
  type ObjectSymbol,
  SectionFlag,
  type Severity,
  SymbolType,
} from "@hsaco/core";
import { createSourceLocator } from "@hsaco/dwarf";
import type { LoadedKernel } from "./kernel.ts";

const isFunction = ({ type }: ObjectSymbol): boolean => type === SymbolType.function || type === SymbolType.hsaKernel;

/** Relates the addresses of a kernel's instructions to symbols and source lines. */
export class CodeLocator {
  readonly #kernel: LoadedKernel;
  /** The symbols that name code, by ascending address. Labels count only if they are not inside a function. */
  readonly #symbols: readonly ObjectSymbol[];
  readonly #debugInfo: ReturnType<typeof createSourceLocator>;

  constructor(kernel: LoadedKernel) {
    const symbols = kernel.object.symbols.filter(
      ({ name, section }) => name && section && section.flags & SectionFlag.execute,
    );
    const functions = symbols.filter(isFunction);
    this.#kernel = kernel;
    this.#symbols = (functions.length > 0 ? functions : symbols).sort(
      (a, b) => getSymbolAddress(a) - getSymbolAddress(b),
    );
    this.#debugInfo = createSourceLocator(kernel.object);
  }

  /** Formats `pc` as a symbol and an offset, such as `saxpy+0x24`. */
  formatAddress(pc: number): string {
    const symbol = findFloorItem(this.#symbols, pc, getSymbolAddress);
    return symbol ? `${symbol.name}+0x${(pc - getSymbolAddress(symbol)).toString(16)}` : `0x${pc.toString(16)}`;
  }

  /** Creates a diagnostic at the source line of the instruction at `pc` if that is known, or else for the file. */
  createDiagnostic(severity: Severity, message: string, pc: number): Diagnostic {
    const { object, sourceObject } = this.#kernel;
    const symbol = findFloorItem(this.#symbols, pc, getSymbolAddress);
    if (symbol) {
      const distance = pc - getSymbolAddress(symbol);
      const sourceSymbol = sourceObject?.symbols.find(({ name }) => name === symbol.name);
      const location = sourceSymbol?.section?.locate?.(sourceSymbol.offset + distance);
      const frames = this.#debugInfo?.findInlineStack(symbol.section!, symbol.offset + distance) ?? [];
      const [position, ...callers] = frames
        .filter(({ line }) => line > 0)
        .map(({ file, line, column }) => ({ file, line, ...(column > 0 && { column }) }));
      // A line of the assembly that was built is more useful with its text than as a row of its own line table.
      const statement = location && createDiagnostic(severity, message, location);
      if (statement && (!position || position.line === statement.line)) return statement;
      const notes = callers.map((caller): Diagnostic => ({ severity: "note", message: "inlined here", ...caller }));
      if (position) return { severity, message, ...position, ...(notes.length > 0 && { notes }) };
    }
    const { file } = createDiagnostic(severity, message, (sourceObject ?? object).location);
    return { severity, message, ...(file !== undefined && { file }) };
  }
}
