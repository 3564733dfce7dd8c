import type { PlanBuilder } from "../../decoder/plan-builder.ts";
import type { Modifiers } from "../../desc/index.ts";
import type { Statement } from "../../encoder/statement.ts";
import { getBit, NO_BIT, setBit } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Form } from "../../forms/form.ts";

/** One keyword of a cache policy, such as `glc` or `scope:SCOPE_SYS`. */
export interface PolicyComponent {
  /** The keyword, followed by its negation if it has one. */
  readonly names: readonly string[];
  /** The error message if the component is mandatory and the statement omits it. */
  readonly omissionMessage?: string;
  /** Parses what follows the keyword `name`, which begins at `start`. */
  parse(statement: Statement, name: string, start: number): boolean;
  decode(builder: PlanBuilder): void;
  format(modifiers: Modifiers): string;
}

/**
 * Creates a flag from its table argument. `glc@16` has a bit. `dlc@nowhere` is accepted but has no bit. A bare `glc`
 * means that only `noglc` is accepted.
 */
export function createFlagComponent(form: Form, argument: string): PolicyComponent {
  const [name = "", position] = argument.split("@");
  const bit = position === undefined || position === "nowhere" ? NO_BIT : form.claimField(position)[0];
  return {
    names: [name, `no${name}`],
    parse(statement, keyword, start) {
      if (keyword !== name) return true;
      if (!position) return statement.fail(`with these operands ${form.mnemonic} takes no ${name}`, start);
      if (bit === NO_BIT)
        statement.warn("misencoded-modifier", `${form.mnemonic} has no ${name} bit, so it is left out`);
      else setBit(statement.words, bit);
      return true;
    },
    decode({ words, modifiers }) {
      if (bit !== NO_BIT) modifiers[name] = getBit(words, bit);
    },
    format: (modifiers) => (modifiers[name] ? ` ${name}` : ""),
  };
}

export const describeMissingReturnFlag = (flagText: string): string =>
  `an atomic operation that returns a value needs ${flagText}`;

/** Creates the flag that makes an atomic operation write its destination. Its bit is one of the form's fixed bits. */
function createReturnComponent(name: string): PolicyComponent {
  return {
    names: [name],
    omissionMessage: describeMissingReturnFlag(name),
    parse: () => true,
    decode: ({ modifiers }) => void (modifiers[name] = 1),
    format: () => ` ${name}`,
  };
}

/** Adds a cache policy. Its components are parsed in any order and without commas, and are printed in the given order. */
export function addCachePolicy(form: Form, components: readonly PolicyComponent[]): void {
  const indexesByName = new Map(components.flatMap(({ names }, index) => names.map((name) => [name, index])));
  const mandatoryIndex = components.findIndex(({ omissionMessage }) => omissionMessage);
  const checkMandatory = (statement: Statement, parsedMask: number): boolean =>
    mandatoryIndex < 0 ||
    (parsedMask & (1 << mandatoryIndex)) !== 0 ||
    statement.fail(components[mandatoryIndex]!.omissionMessage!);
  form.modifiers.push({
    names: [...indexesByName.keys()],
    parse(statement, firstName) {
      let parsedMask = 0;
      let name = firstName;
      let start = statement.text.lastIndexOf(name, statement.position - name.length);
      for (let index = indexesByName.get(name); index !== undefined; index = indexesByName.get(name)) {
        const component = components[index]!;
        statement.moveTo(start + name.length);
        if (parsedMask & (1 << index)) return statement.fail(`${component.names[0]} is specified twice`, start);
        if (!component.parse(statement, name, start)) return false;
        parsedMask |= 1 << index;
        start = statement.position;
        name = statement.peekIdentifier();
      }
      return checkMandatory(statement, parsedMask);
    },
    handleOmission: (statement) => checkMandatory(statement, 0),
    decode(builder) {
      for (const component of components) component.decode(builder);
    },
    format: (modifiers) => components.map((component) => component.format(modifiers)).join(""),
  });
}

/** Handles the policy before gfx12: `cache(glc@16,slc@17,dlc)`. A flag written as `glc!` is mandatory. */
export const addCacheFlags: ItemHandler = (form, args) =>
  addCachePolicy(
    form,
    args.map((argument) =>
      argument.endsWith("!") ? createReturnComponent(argument.slice(0, -1)) : createFlagComponent(form, argument),
    ),
  );
