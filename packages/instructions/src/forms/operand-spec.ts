import { NO_BIT } from "./bits.ts";
import type { NamedValues } from "./collections.ts";
import { ConstantSpec } from "./constant-spec.ts";
import { CONSTANT_TYPES } from "./constant-types.ts";
import {
  AGPR_CLASS,
  EITHER_WIDTH,
  NULL_CLASS,
  REGISTER_CLASS_BITS,
  SCALAR_CLASSES,
  SGPR_CLASS,
  VGPR_CLASS,
} from "./register-table.ts";

/**
 * The registers and constants that an operand accepts. In the tables, the first argument of the operand's item is its
 * width in registers, and the others are these keywords:
 *
 * - a register class, `scalar` for all scalar classes, or `-CLASS` to exclude one;
 * - `even`: a tuple of vector registers must start at an even index;
 * - a constant type, with `inline`, `literal`, `literal64`, `always64`, `symbol` and `-inverseTwoPi` (see `ConstantSpec`);
 * - `half`: the operand names a register half, such as `v1.h`; `low`: it addresses only v0 to v127;
 * - `neg@BIT`, `abs@BIT`, `sext@BIT`, `half@BIT`, `agpr@BIT`, `noVgpr@BIT`: the bit that encodes that property;
 * - `fold`: `neg` and `abs` are applied to a constant's own bits; `foldSext`: `sext` around a constant is ignored;
 * - `busFull`: the operand excludes SGPRs only because another operand occupies the constant bus;
 * - `in`, `out`, `inout`: the direction. By default an operand with `dst` in its name is written and others are read.
 */
export class OperandSpec {
  readonly width: number;
  /** A bitwise OR of `REGISTER_CLASS_BITS` values. */
  readonly classMask: number;
  readonly constants: ConstantSpec | undefined;
  readonly requiresEvenIndex: boolean;
  readonly isHalf: boolean;
  readonly isLowVgprOnly: boolean;
  readonly foldsSignModifiers: boolean;
  readonly foldsSext: boolean;
  readonly isConstantBusFull: boolean;
  readonly isRead: boolean;
  readonly isWritten: boolean;
  readonly negBit: number;
  readonly absBit: number;
  readonly sextBit: number;
  readonly halfBit: number;
  readonly agprBit: number;
  /** The bit that makes an 8-bit VGPR field hold a scalar operand code, as in SDWA. */
  readonly scalarBit: number;
  /** The positions of those of the bits above that the operand has. */
  readonly modifierBits: readonly number[];

  /** `properties` is the table's list of processor properties. */
  constructor(args: readonly string[], isDestination: boolean, properties: NamedValues) {
    const bitsByKeyword = new Map<string, number>();
    for (const argument of args) {
      const [keyword, bit = NO_BIT] = argument.split("@");
      bitsByKeyword.set(keyword!, Number(bit));
    }
    const keywords = new Set(bitsByKeyword.keys());
    const getKeywordBit = (keyword: string): number => bitsByKeyword.get(keyword) ?? NO_BIT;
    let classMask = keywords.has("scalar") ? SCALAR_CLASSES : 0;
    for (const [className, classBit] of REGISTER_CLASS_BITS) {
      if (keywords.has(className)) classMask |= classBit;
      if (keywords.has(`-${className}`)) classMask &= ~classBit;
    }
    const typeName = args.find((argument) => Object.hasOwn(CONSTANT_TYPES, argument));
    this.width = Number.parseInt(args[0]!);
    this.classMask = classMask;
    this.constants = typeName
      ? new ConstantSpec(CONSTANT_TYPES[typeName]!, keywords, classMask !== 0, properties)
      : undefined;
    this.requiresEvenIndex = keywords.has("even");
    this.isHalf = keywords.has("half");
    this.isLowVgprOnly = keywords.has("low");
    this.foldsSignModifiers = keywords.has("fold");
    this.foldsSext = keywords.has("foldSext");
    this.isConstantBusFull = keywords.has("busFull");
    this.isWritten = keywords.has("out") || keywords.has("inout") || (isDestination && !keywords.has("in"));
    this.isRead = !this.isWritten || keywords.has("inout");
    this.negBit = getKeywordBit("neg");
    this.absBit = getKeywordBit("abs");
    this.sextBit = getKeywordBit("sext");
    this.halfBit = getKeywordBit("half");
    this.agprBit = getKeywordBit("agpr");
    this.scalarBit = getKeywordBit("noVgpr");
    this.modifierBits = [this.negBit, this.absBit, this.sextBit, this.halfBit, this.agprBit, this.scalarBit].filter(
      (bit) => bit !== NO_BIT,
    );
  }

  /** Tests whether a register of `classBit` and `width`, which may be `EITHER_WIDTH`, fills `expectedWidth` registers. */
  acceptsWidth(classBit: number, width: number, expectedWidth: number): boolean {
    if (width !== EITHER_WIDTH) return width === expectedWidth;
    return expectedWidth <= 2 || classBit === NULL_CLASS || !(this.classMask & SGPR_CLASS);
  }

  /** Returns an error message such as "expected 2 VGPRs, 2 SGPRs or an inline constant". A `width` of 0 is any width. */
  formatExpectation(width: number): string {
    const describeRegisters = (fileName: string, article: string): string => {
      if (width !== 1) return width > 1 ? `${width} ${fileName}s` : `${fileName}s`;
      return this.isHalf && fileName === "VGPR" ? "a VGPR half such as v0.l" : `${article} ${fileName}`;
    };
    const alternatives = [
      this.classMask & VGPR_CLASS && describeRegisters("VGPR", "a"),
      this.classMask & AGPR_CLASS && describeRegisters("AGPR", "an"),
      this.classMask & SGPR_CLASS && describeRegisters("SGPR", "an"),
      this.constants && (this.constants.acceptsLiteral ? "a number" : "an inline constant"),
    ].filter((alternative) => typeof alternative === "string");
    if (alternatives.length === 0)
      for (const [name, classBit] of REGISTER_CLASS_BITS) if (this.classMask & classBit) alternatives.push(name);
    return `expected ${alternatives.join(", ").replace(/, ([^,]*)$/, " or $1")}`;
  }
}
