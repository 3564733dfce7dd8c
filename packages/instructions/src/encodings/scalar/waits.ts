import { formatUnknownName } from "@hsaco/core";
import { WAIT_COUNTERS, waitcntMask } from "@hsaco/isa-info";
import type { PlanBuilder } from "../../decoder/plan-builder.ts";
import { IdentifierMap } from "../../encoder/identifier-map.ts";
import type { Statement } from "../../encoder/statement.ts";
import { depositBits, extractBits, formatHex } from "../../forms/bits.ts";
import { findName } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { AMPERSAND, BAR, CLOSE_PARENTHESIS, COMMA, END, OPEN_PARENTHESIS } from "../../lexical/index.ts";
import { addImmediateOperand } from "../../syntax/immediate-operand.ts";

/** The bits of each counter, by its name. The bits of one counter need not be adjacent. */
type CounterMasks = ReadonlyMap<string, number>;

const combineMasks = (masks: CounterMasks): number => masks.values().reduce((combined, mask) => combined | mask, 0);

/** Tests whether the next tokens are an identifier and an opening parenthesis. */
function startsMacro(statement: Statement): boolean {
  const end = statement.findIdentifierEnd();
  return end > statement.position && statement.getCharCode(statement.findNonSpace(end)) === OPEN_PARENTHESIS;
}

/**
 * Creates the parser of a sequence of `NAME(COUNT)`. An omitted counter keeps its maximum, which means no wait. With
 * `isWaitcnt`, a counter may repeat, and `NAME_sat(COUNT)` clamps a count that is out of range to the maximum.
 */
function createCounterParser(masks: CounterMasks, isWaitcnt: boolean): (statement: Statement) => boolean | undefined {
  const noWaitBits = combineMasks(masks);
  const counters = new IdentifierMap<{ name: string; mask: number; maxCount: number; saturates: boolean }>();
  for (const [name, mask] of masks) {
    const maxCount = extractBits(mask, mask);
    counters.add(name, { name, mask, maxCount, saturates: false });
    if (isWaitcnt) counters.add(`${name}_sat`, { name, mask, maxCount, saturates: true });
  }
  return (statement) => {
    if (!startsMacro(statement)) return undefined;
    let bits = noWaitBits;
    let parsedMask = 0;
    do {
      const start = statement.position;
      const counter = counters.consume(statement);
      if (!counter) {
        const name = statement.peekIdentifier();
        return statement.fail(name ? formatUnknownName("counter", name, masks.keys()) : "expected a counter", start);
      }
      const { name, mask, maxCount, saturates } = counter;
      if (!isWaitcnt && parsedMask & mask) return statement.fail(`${name} is specified twice`, start);
      parsedMask |= mask;
      if (!statement.expect(OPEN_PARENTHESIS)) return false;
      if (!statement.parseInteger(name, saturates ? -Infinity : 0, saturates ? Infinity : maxCount)) return false;
      const count = statement.value;
      bits = (bits & ~mask) | depositBits(count < 0 || count > maxCount ? maxCount : count, mask);
      if (!statement.expect(CLOSE_PARENTHESIS)) return false;
    } while (statement.consume(AMPERSAND) || statement.consume(COMMA) || statement.peek() !== END);
    statement.value = bits;
    return true;
  };
}

function decodeCounters(masks: CounterMasks, bits: number, { modifiers }: PlanBuilder): void {
  for (const [name, mask] of masks) modifiers[name] = extractBits(bits, mask);
}

/** Formats the counters that are waited for, or all counters if there is no wait. */
function formatCounters(masks: CounterMasks, bits: number): string {
  const awaitedCounters = [...masks].filter(([, mask]) => (bits & mask) !== mask);
  return (awaitedCounters.length > 0 ? awaitedCounters : [...masks])
    .map(([name, mask]) => `${name}(${extractBits(bits, mask)})`)
    .join(" ");
}

/** Adds the operand of `s_waitcnt`. */
export const addWaitCountOperand: ItemHandler = (form) => {
  const masks = new Map(WAIT_COUNTERS.map((counter) => [counter, waitcntMask(form.catalog.processor, [counter])]));
  addImmediateOperand(form, "simm16", {
    parseSymbolic: createCounterParser(masks, true),
    decode(bits, builder) {
      decodeCounters(masks, bits, builder);
      if (bits & ~combineMasks(masks)) builder.markLossy();
    },
    format: (bits) => formatCounters(masks, bits),
    acceptsNegative: true,
  });
};

/** The counters of `s_waitcnt_depctr` and `s_wait_alu`, in the order in which they are printed. */
export const DEPENDENCY_COUNTERS = ["hold_cnt", "sa_sdst", "va_vdst", "va_sdst", "va_ssrc", "va_vcc", "vm_vsrc"].map(
  (name) => `depctr_${name}`,
);

export const addDependencyCounterOperand: ItemHandler = (form) => {
  const tableMasks = form.catalog.getNamedValues("depctr");
  const masks = new Map(
    DEPENDENCY_COUNTERS.filter((name) => tableMasks.has(name)).map((name) => [name, tableMasks.get(name)!]),
  );
  addImmediateOperand(form, "simm16", {
    parseSymbolic: createCounterParser(masks, false),
    decode: (bits, builder) => decodeCounters(masks, bits, builder),
    format: (bits) => (bits & ~combineMasks(masks) ? formatHex(bits) : formatCounters(masks, bits)),
    acceptsNegative: true,
  });
};

const DELAY_FIELDS = [
  { name: "instid0", mask: 0xf, listName: "delay-instid" },
  { name: "instskip", mask: 0x70, listName: "delay-instskip" },
  { name: "instid1", mask: 0x780, listName: "delay-instid" },
];

/** Adds the operand of `s_delay_alu`, such as `instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)`. */
export const addDelayOperand: ItemHandler = (form) => {
  const fields = DELAY_FIELDS.map((field) => ({ ...field, values: form.catalog.getNamedValues(field.listName) }));
  const masks = new Map(fields.map(({ name, mask }) => [name, mask]));
  addImmediateOperand(form, "simm16", {
    parseSymbolic(statement) {
      if (!startsMacro(statement)) return undefined;
      let bits = 0;
      do {
        const field = fields.find(({ name }) => statement.consumeKeywordWith(name, OPEN_PARENTHESIS));
        if (!field) return statement.fail("expected instid0(), instskip() or instid1()");
        const value = statement.consumeNamedValue(field.values);
        if (value === undefined)
          return statement.fail(formatUnknownName("value", statement.peekIdentifier(), field.values.keys()));
        if (!statement.expect(CLOSE_PARENTHESIS)) return false;
        bits |= depositBits(value, field.mask);
      } while (statement.consume(BAR));
      statement.value = bits;
      return true;
    },
    decode(bits, builder) {
      decodeCounters(masks, bits, builder);
      if (bits & ~combineMasks(masks)) builder.markLossy();
      if (fields.some(({ mask, values }) => !findName(values, extractBits(bits, mask)))) builder.markInvalid();
    },
    format: (bits) =>
      fields
        .filter(({ mask }) => bits & mask)
        .map(
          ({ name, mask, values }) =>
            `${name}(${findName(values, extractBits(bits, mask)) ?? extractBits(bits, mask)})`,
        )
        .join(" | ") || "0",
    acceptsNegative: true,
  });
};
