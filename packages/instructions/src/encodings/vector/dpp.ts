import type { Statement } from "../../encoder/statement.ts";
import { getField, setField } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { COLON } from "../../lexical/index.ts";
import { formatPackedList, parsePackedList } from "../../syntax/list-modifiers.ts";
import { createFieldModifierHandler } from "../../syntax/modifiers.ts";

interface DppControl {
  /** The value of `dpp_ctrl` for the first argument. The other arguments have the values after it. */
  readonly firstValue: number;
  readonly args?: readonly number[];
}

/** Returns the lane numbers of a row from `firstLane` on. */
const listLanes = (firstLane: number): number[] =>
  Array.from({ length: 16 - firstLane }, (_, index) => firstLane + index);

/** The DPP16 controls other than `quad_perm`. The tables list those that a processor has. */
export const DPP_CONTROLS: Readonly<Record<string, DppControl>> = {
  row_shl: { firstValue: 0x101, args: listLanes(1) },
  row_shr: { firstValue: 0x111, args: listLanes(1) },
  row_ror: { firstValue: 0x121, args: listLanes(1) },
  wave_shl: { firstValue: 0x130, args: [1] },
  wave_rol: { firstValue: 0x134, args: [1] },
  wave_shr: { firstValue: 0x138, args: [1] },
  wave_ror: { firstValue: 0x13c, args: [1] },
  row_mirror: { firstValue: 0x140 },
  row_half_mirror: { firstValue: 0x141 },
  row_bcast: { firstValue: 0x142, args: [15, 31] },
  row_newbcast: { firstValue: 0x150, args: listLanes(0) },
  row_share: { firstValue: 0x150, args: listLanes(0) },
  row_xmask: { firstValue: 0x160, args: listLanes(0) },
};

const QUAD_PERM = "quad_perm";
const QUAD_PERM_VALUE_COUNT = 0x100;
const CONTROL_NAMES = [QUAD_PERM, ...Object.keys(DPP_CONTROLS)];
const MISSING_CONTROL_MESSAGE = "expected a DPP control such as row_shl:1";

/** The values of the low two bits of the source field that marks DPP8: for `fi:0` and for `fi:1`. */
export const DPP8_MARKER_VALUES = [1, 2];

/** Parses what follows the keyword `name` into `statement.value`. */
function parseControl(statement: Statement, name: string): boolean {
  if (name === QUAD_PERM) return parsePackedList(statement, name, 2, 4, 4);
  const { firstValue, args } = DPP_CONTROLS[name]!;
  const start = statement.position;
  if (args && !(statement.expect(COLON) && statement.parseInteger(name, args[0]!, args.at(-1)!))) return false;
  const argumentIndex = args?.indexOf(statement.value) ?? 0;
  statement.value = firstValue + argumentIndex;
  return argumentIndex >= 0 || statement.fail(`${name} must be ${args!.join(" or ")}`, start);
}

/** Returns the name among `names` of the control that has `value`. */
function findControlName(names: readonly string[], value: number): string | undefined {
  return names.find((name) => {
    if (name === QUAD_PERM) return value < QUAD_PERM_VALUE_COUNT;
    const { firstValue, args } = DPP_CONTROLS[name]!;
    return value >= firstValue && value < firstValue + (args?.length ?? 1);
  });
}

/**
 * Splits a value of `dpp_ctrl`, and returns `undefined` if it is reserved. The argument of `quad_perm` is its packed
 * list. `row_share` has the name `row_newbcast`, whose values it shares.
 */
export function decodeDppControl(value: number): { name: string; argument: number } | undefined {
  const name = findControlName(CONTROL_NAMES, value);
  if (name === undefined) return undefined;
  const control = DPP_CONTROLS[name];
  return { name, argument: control?.args?.[value - control.firstValue] ?? value };
}

function formatControl(name: string, value: number): string {
  if (name === QUAD_PERM) return `${name}:${formatPackedList(value, 2, 4)}`;
  const { firstValue, args } = DPP_CONTROLS[name]!;
  return args ? `${name}:${args[value - firstValue]}` : name;
}

const addMaskModifier = createFieldModifierHandler({ isHex: true, defaultValue: 0xf, isAlwaysPrinted: true });

/** Adds the control and the masks of DPP16. The arguments list the controls, if the form has fewer than its processor. */
export const addDpp16Modifiers: ItemHandler = (form, args) => {
  const field = form.claimField("dpp");
  const supportedNames = args.length > 0 ? args : [...form.catalog.getNamedValues("dpp-controls").keys()];
  form.modifiers.push({
    names: CONTROL_NAMES,
    parse(statement, name) {
      if (!supportedNames.includes(name))
        return statement.fail(`${form.mnemonic} has no ${name} here, only ${supportedNames.join(", ")}`);
      if (!parseControl(statement, name)) return false;
      setField(statement.words, field, statement.value);
      return true;
    },
    handleOmission: (statement) => statement.fail(MISSING_CONTROL_MESSAGE),
    decode(builder) {
      const value = getField(builder.words, field);
      builder.modifiers["dpp_ctrl"] = value;
      if (!findControlName(supportedNames, value)) builder.markInvalid();
    },
    format({ dpp_ctrl: value }) {
      const name = findControlName(supportedNames, value!);
      return ` ${name ? formatControl(name, value!) : `dpp_ctrl:${value}`}`;
    },
  });
  addMaskModifier(form, [], "row_mask");
  addMaskModifier(form, [], "bank_mask");
};

/** Adds `dpp8:[...]` and `fi:1`. */
export const addDpp8Modifiers: ItemHandler = (form) => {
  const selectorField = form.claimField("dpp8");
  const markerField = form.claimField("marker");
  form.modifiers.push(
    {
      names: ["dpp8"],
      parse(statement, name) {
        if (!parsePackedList(statement, name, 3, 8, 8)) return false;
        setField(statement.words, selectorField, statement.value);
        return true;
      },
      handleOmission: (statement) => statement.fail(MISSING_CONTROL_MESSAGE),
      decode: ({ words, modifiers }) => void (modifiers["dpp8"] = getField(words, selectorField)),
      format: ({ dpp8 }) => ` dpp8:${formatPackedList(dpp8!, 3, 8)}`,
    },
    {
      names: ["fi"],
      parse(statement, name) {
        if (!statement.expect(COLON) || !statement.parseInteger(name, 0, 1)) return false;
        setField(statement.words, markerField, DPP8_MARKER_VALUES[statement.value]!);
        return true;
      },
      decode: ({ words, modifiers }) =>
        void (modifiers["fi"] = DPP8_MARKER_VALUES.indexOf(getField(words, markerField))),
      format: ({ fi }) => (fi ? " fi:1" : ""),
    },
  );
};
