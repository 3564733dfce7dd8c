import { formatUnknownName } from "@hsaco/core";
import { formatHex, getBit, getField, setField } from "../../forms/bits.ts";
import { indexNames, type NamedValues } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Form } from "../../forms/form.ts";
import { COLON } from "../../lexical/index.ts";
import {
  addCachePolicy,
  createFlagComponent,
  describeMissingReturnFlag,
  type PolicyComponent,
} from "./cache-policy.ts";

export const SCOPES = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const SCOPE_VALUES = indexNames(SCOPES);
const SYSTEM_SCOPE = 3;

/** The hint value that means `BYPASS` at system scope, and has another meaning at narrower scopes. */
const BYPASS_HINT = 3;

/** The hint bit that makes an atomic operation return the old value. */
const RETURN_HINT_BIT = 1;

/** The names of the hint values from 0 on, by the kind of instruction. A reserved value has none. */
const HINT_NAMES: Readonly<Record<string, readonly string[]>> = {
  LOAD: ["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT"],
  STORE: ["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"],
  ATOMIC: ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT"],
};

/** The value of every temporal hint name. A name with the value 0 is accepted by every kind of instruction. */
export const HINT_VALUES: NamedValues = new Map([
  ...Object.entries(HINT_NAMES).flatMap(([kind, names]) =>
    names.flatMap((name, value) => (name ? [[`TH_${kind}_${name}`, value] as const] : [])),
  ),
  ["TH_DEFAULT", 0],
  ["TH_ATOMIC_RT_RETURN", RETURN_HINT_BIT],
  ["TH_LOAD_BYPASS", BYPASS_HINT],
  ["TH_STORE_BYPASS", BYPASS_HINT],
]);

function createScopeComponent(form: Form): PolicyComponent {
  const field = form.claimField("scope");
  return {
    names: ["scope"],
    parse(statement) {
      if (!statement.expect(COLON) || !statement.parseChoice("scope", SCOPE_VALUES, SYSTEM_SCOPE)) return false;
      setField(statement.words, field, statement.value);
      return true;
    },
    decode: ({ words, modifiers }) => void (modifiers["scope"] = getField(words, field)),
    format: ({ scope }) => (scope ? ` scope:${SCOPES[scope]}` : ""),
  };
}

/** `lacksDestination` is true for the form of an atomic operation that must not return a value. */
function createHintComponent(form: Form, kind: string, lacksDestination: boolean): PolicyComponent {
  const field = form.claimField("th");
  const scopeField = form.getField("scope");
  const prefix = `TH_${kind}_`;
  const acceptsHint = (name: string, value: number): boolean =>
    value === 0 || (name.startsWith(prefix) && value < 1 << field[1]);
  form.finalizers.push((statement) => {
    if (getField(statement.words, field) !== BYPASS_HINT) return true;
    const isBypass = statement.temporalHint.endsWith("BYPASS");
    if (isBypass === (getField(statement.words, scopeField) === SYSTEM_SCOPE)) return true;
    return statement.rejectAtOffset(
      `this hint ${isBypass ? "needs" : "cannot have"} scope:SCOPE_SYS`,
      statement.temporalHintOffset,
    );
  });
  return {
    names: ["th"],
    parse(statement) {
      if (!statement.expect(COLON)) return false;
      const start = statement.position;
      const name = statement.consumeIdentifier();
      const value = HINT_VALUES.get(name);
      if (value === undefined || !acceptsHint(name, value)) {
        const acceptedNames = HINT_VALUES.keys().filter(
          (other) => other.startsWith(prefix) && acceptsHint(other, HINT_VALUES.get(other)!),
        );
        return statement.fail(formatUnknownName(`hint for ${form.mnemonic}`, name, acceptedNames), start);
      }
      statement.temporalHint = name;
      statement.temporalHintOffset = start;
      setField(statement.words, field, value);
      if (lacksDestination && value & RETURN_HINT_BIT)
        statement.warn("misencoded-modifier", "this hint returns the old value, which will overwrite v0");
      return true;
    },
    decode(builder) {
      const value = getField(builder.words, field);
      builder.modifiers["th"] = value;
      // Atomic operations have no bypass hint, and LLVM rejects their hint of that value at system scope.
      const isAtomicBypass =
        kind === "ATOMIC" && value === BYPASS_HINT && getField(builder.words, scopeField) === SYSTEM_SCOPE;
      if (isAtomicBypass || !HINT_NAMES[kind]![value]) builder.markInvalid();
    },
    format({ th, scope }) {
      if (!th) return "";
      const name = th === BYPASS_HINT && scope === SYSTEM_SCOPE && kind !== "ATOMIC" ? "BYPASS" : HINT_NAMES[kind]![th];
      return ` th:${name || kind === "ATOMIC" ? prefix : ""}${name || formatHex(th)}`;
    },
  };
}

/**
 * Handles the cache policy from gfx12 on: `hints(LOAD,scale_offset@48,nv@7)`. If an atomic operation has one form with a
 * destination and one without, their kinds are `RETURNING` and `SILENT`.
 */
export const addTemporalHints: ItemHandler = (form, [kind = "", ...flags]) => {
  const [returnBit] = form.getField("th");
  const createFlagComponents = (name: string): PolicyComponent[] =>
    flags.filter((flag) => flag.startsWith(name)).map((flag) => createFlagComponent(form, flag));
  if (kind === "RETURNING" || kind === "SILENT")
    form.selectorBit = { bit: returnBit, value: Number(kind === "RETURNING") };
  if (kind === "RETURNING") {
    const message = describeMissingReturnFlag("th:TH_ATOMIC_RETURN");
    form.modifierConstraints.push((context) => getBit(context.words, returnBit) === 1 || context.reject(message));
  }
  const hint = createHintComponent(form, kind in HINT_NAMES ? kind : "ATOMIC", kind === "SILENT");
  addCachePolicy(form, [
    ...createFlagComponents("scale_offset"),
    hint,
    createScopeComponent(form),
    ...createFlagComponents("nv"),
  ]);
};
