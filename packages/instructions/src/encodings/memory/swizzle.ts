import { isPowerOfTwo } from "@hsaco/core";
import type { Statement } from "../../encoder/statement.ts";
import { getField, setField } from "../../forms/bits.ts";
import { findName } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { CLOSE_PARENTHESIS, COLON, COMMA, OPEN_PARENTHESIS } from "../../lexical/index.ts";

// The first offset of each mode. Offsets below `QUAD_PERM_BASE` are bit-mask permutations.
const QUAD_PERM_BASE = 0x8000;
const ROTATE_BASE = 0xc000;
const FFT_BASE = 0xe000;

const LANE_ID_WIDTH = 5;
const LANE_MASK = 31;
const LANE_COUNT = 32;

/** Packs a bit-mask permutation, in which a lane reads from lane `((id & andMask) | orMask) ^ xorMask` of its group. */
const packMasks = (andMask: number, orMask: number, xorMask: number): number =>
  andMask | (orMask << LANE_ID_WIDTH) | (xorMask << (2 * LANE_ID_WIDTH));

/** The masks for one bit of the lane ID, by its character in `BITMASK_PERM`: clear, set, preserve or invert. */
const BIT_OPERATIONS: ReadonlyMap<string, number> = new Map([
  ["0", packMasks(0, 0, 0)],
  ["1", packMasks(0, 1, 0)],
  ["p", packMasks(1, 0, 0)],
  ["i", packMasks(1, 0, 1)],
]);

/** Parses the arguments of one mode and returns the offset. Returns NaN, which arithmetic propagates, after a failure. */
type ModeParser = (statement: Statement) => number;

function parseArgument(statement: Statement, description: string, min: number, max: number): number {
  return statement.expect(COMMA) && statement.parseInteger(description, min, max) ? statement.value : NaN;
}

function parseGroupSize(statement: Statement, min: number, max: number): number {
  const start = statement.findNonSpace(statement.position + 1);
  const size = parseArgument(statement, "the group size", min, max);
  if (!Number.isNaN(size) && !isPowerOfTwo(size)) statement.fail("the group size must be a power of two", start);
  return isPowerOfTwo(size) ? size : NaN;
}

function parseBitOperations(statement: Statement): number {
  if (!statement.expect(COMMA)) return NaN;
  const { text, position, end } = statement;
  const quotedText = text.slice(position, Math.min(position + LANE_ID_WIDTH + 2, end));
  if (!/^"[01pi]{5}"$/.test(quotedText)) {
    statement.fail('expected five of the characters 0, 1, p and i in quotes, such as "01ppi"');
    return NaN;
  }
  statement.moveTo(position + quotedText.length);
  return Array.from(quotedText.slice(1, -1)).reduce(
    (bits, character) => (bits << 1) | BIT_OPERATIONS.get(character)!,
    0,
  );
}

const BASIC_MODES: Readonly<Record<string, ModeParser>> = {
  QUAD_PERM(statement) {
    let offset = QUAD_PERM_BASE;
    for (let lane = 0; lane < 4 && !Number.isNaN(offset); lane++)
      offset += parseArgument(statement, "a lane", 0, 3) * 4 ** lane;
    return offset;
  },
  BITMASK_PERM: parseBitOperations,
  BROADCAST(statement) {
    const size = parseGroupSize(statement, 2, LANE_COUNT);
    return size && LANE_COUNT - size + packMasks(0, 1, 0) * parseArgument(statement, "the lane", 0, size - 1);
  },
  SWAP: (statement) => LANE_MASK + packMasks(0, 0, 1) * parseGroupSize(statement, 1, LANE_COUNT / 2),
  REVERSE: (statement) => LANE_MASK + packMasks(0, 0, 1) * (parseGroupSize(statement, 2, LANE_COUNT) - 1),
};

/** The modes that exist from gfx9 on. */
const EXTENDED_MODES: Readonly<Record<string, ModeParser>> = {
  FFT: (statement) => FFT_BASE + parseArgument(statement, "the mask", 0, LANE_MASK),
  ROTATE(statement) {
    const offset = ROTATE_BASE + packMasks(0, 0, 1) * parseArgument(statement, "the direction", 0, 1);
    return offset && offset + packMasks(0, 1, 0) * parseArgument(statement, "the distance", 0, LANE_MASK);
  },
};

function formatBitMaskArguments(offset: number): string | undefined {
  const andMask = offset & LANE_MASK;
  const orMask = (offset >> LANE_ID_WIDTH) & LANE_MASK;
  const xorMask = offset >> (2 * LANE_ID_WIDTH);
  if (andMask === LANE_MASK && orMask === 0 && isPowerOfTwo(xorMask)) return `SWAP,${xorMask}`;
  if (andMask === LANE_MASK && orMask === 0 && xorMask > 0 && isPowerOfTwo(xorMask + 1))
    return `REVERSE,${xorMask + 1}`;
  const groupSize = LANE_COUNT - andMask;
  if (groupSize > 1 && isPowerOfTwo(groupSize) && orMask < groupSize && xorMask === 0)
    return `BROADCAST,${groupSize},${orMask}`;
  const characters = [4, 3, 2, 1, 0].map((bit) => findName(BIT_OPERATIONS, (offset >> bit) & packMasks(1, 1, 1)));
  return characters.includes(undefined) ? undefined : `BITMASK_PERM,"${characters.join("")}"`;
}

/** Returns the arguments of the `swizzle` macro that assembles to exactly `offset`, if there is one. */
function formatMacroArguments(offset: number, hasExtendedModes: boolean): string | undefined {
  if (offset < QUAD_PERM_BASE) return formatBitMaskArguments(offset);
  if ((offset & 0xff00) === QUAD_PERM_BASE)
    return `QUAD_PERM,${[0, 2, 4, 6].map((shift) => (offset >> shift) & 3).join()}`;
  if (!hasExtendedModes) return undefined;
  if ((offset & ~LANE_MASK) === FFT_BASE) return `FFT,${offset & LANE_MASK}`;
  if ((offset & ~packMasks(0, LANE_MASK, 1)) !== ROTATE_BASE) return undefined;
  return `ROTATE,${(offset >> (2 * LANE_ID_WIDTH)) & 1},${(offset >> LANE_ID_WIDTH) & LANE_MASK}`;
}

/** Adds a modifier such as `offset:swizzle(SWAP,4)`. The argument `rotate` enables the modes `ROTATE` and `FFT`. */
export const addSwizzleModifier: ItemHandler = (form, args) => {
  const field = form.claimField("offset");
  const hasExtendedModes = args.includes("rotate");
  const modeParsers = new Map(Object.entries(hasExtendedModes ? { ...BASIC_MODES, ...EXTENDED_MODES } : BASIC_MODES));
  const parseMacroArguments = (statement: Statement): boolean => {
    const start = statement.position;
    const parseMode = modeParsers.get(statement.consumeIdentifier());
    if (!parseMode) return statement.fail(`the mode must be one of ${[...modeParsers.keys()].join(", ")}`, start);
    statement.value = parseMode(statement);
    return !Number.isNaN(statement.value) && statement.expect(CLOSE_PARENTHESIS);
  };
  form.modifiers.push({
    names: ["offset"],
    parse(statement) {
      if (!statement.expect(COLON)) return false;
      const isMacro = statement.consumeKeywordWith("swizzle", OPEN_PARENTHESIS);
      if (!(isMacro ? parseMacroArguments(statement) : statement.parseInteger("the offset", 0, 0xffff))) return false;
      setField(statement.words, field, statement.value);
      return true;
    },
    decode: ({ words, modifiers }) => void (modifiers["offset"] = getField(words, field)),
    format({ offset }) {
      if (!offset) return "";
      const macroArguments = formatMacroArguments(offset, hasExtendedModes);
      return ` offset:${macroArguments ? `swizzle(${macroArguments})` : offset}`;
    },
  });
};
