import { SectionFlag, SymbolType } from "@hsaco/core";
import { isAbsolute, tryResolveValue } from "../expression/resolve.ts";
import { AsmSymbol, describeSymbol, isInteger, type Identifier, type Value } from "../expression/value.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionBuilder } from "../object/section-builder.ts";
import { StatementError } from "../text/scanner.ts";

/** The position at which a label is defined. */
interface LocationCounter {
  readonly section: SectionBuilder;
  readonly offset: number;
}

type CurrentStatement = Pick<InputStack, "statement" | "getLocation" | "chargeBudget">;

/** The labels and variables of one pass. A symbol reaches the object only if it has been registered. */
export class SymbolTable {
  /** Called after each named label is defined. */
  onLabel: ((label: AsmSymbol) => void) | undefined;
  readonly #identifiers = new Map<string, Identifier>();
  /** The symbols that `1b` and `1f` refer to, by the label's number. */
  readonly #previousNumericLabels = new Map<number, AsmSymbol>();
  readonly #nextNumericLabels = new Map<number, AsmSymbol>();
  readonly #input: CurrentStatement;
  readonly #locationCounter: LocationCounter;
  readonly #forwardReferencesUseLastValue: boolean;
  #registrationCount = 0;
  #registersReferences = true;

  /** With `forwardReferencesUseLastValue`, a reference that precedes all definitions of a variable gets its last value. */
  constructor(input: CurrentStatement, locationCounter: LocationCounter, forwardReferencesUseLastValue: boolean) {
    this.#input = input;
    this.#locationCounter = locationCounter;
    this.#forwardReferencesUseLastValue = forwardReferencesUseLastValue;
  }

  /** Returns the identifier for `name`. A new identifier has an undefined symbol that is not registered. */
  internName(name: string): Identifier {
    let identifier = this.#identifiers.get(name);
    if (!identifier) {
      this.#input.chargeBudget(ExpansionCost.retainedObject);
      this.#identifiers.set(name, (identifier = { name, symbol: new AsmSymbol(name) }));
    }
    return identifier;
  }

  /** Adds `symbol` to the object's symbol table, which is in order of registration. */
  registerSymbol(symbol: AsmSymbol): AsmSymbol {
    if (!symbol.isRegistered) {
      symbol.registrationOrder = this.#registrationCount++;
      symbol.location ??= this.#input.getLocation();
    }
    return symbol;
  }

  /** Returns the value of a name in an expression: an integer if it is a constant by now, or else its symbol. */
  getValue({ symbol }: Identifier): Value {
    const { value } = symbol;
    if (isInteger(value)) return value;
    if (value !== undefined) {
      const resolution = tryResolveValue(value);
      const isResolved = typeof resolution !== "string" && !(resolution instanceof AsmSymbol);
      if (isResolved && isAbsolute(resolution) && !resolution.dependsOnLabels) return resolution.constant;
    }
    symbol.isReferenced = true;
    return this.#registersReferences ? this.registerSymbol(symbol) : symbol;
  }

  /** Calls `evaluate`, and does not register the symbols that its expression refers to. */
  evaluateWithoutRegistering(evaluate: () => Value): Value {
    this.#registersReferences = false;
    try {
      return evaluate();
    } finally {
      this.#registersReferences = true;
    }
  }

  /** Defines a variable that is not registered unless the source assigns it. */
  predefineVariable(name: string, value: Value, isRedefinable = true): Identifier {
    const identifier = this.internName(name);
    identifier.symbol.value = value;
    identifier.symbol.isRedefinable = isRedefinable;
    return identifier;
  }

  assignVariable(identifier: Identifier, value: Value, isRedefinable: boolean): void {
    const symbol = this.#prepareDefinition(identifier, isRedefinable);
    symbol.value = value;
    symbol.isRedefinable = isRedefinable;
  }

  defineLabel(name: string): AsmSymbol {
    const label = this.reserveLabel(name);
    this.onLabel?.(label);
    return label;
  }

  /** Defines a label at the location counter, for a caller that may move it to a generated section. */
  reserveLabel(name: string): AsmSymbol {
    const symbol = this.#prepareDefinition(this.internName(name), true);
    symbol.isRedefinable = false;
    return this.#bindToLocationCounter(symbol);
  }

  /** Returns the registered, undefined symbol that receives a new definition of `identifier`. */
  #prepareDefinition(identifier: Identifier, allowsRedefinition: boolean): AsmSymbol {
    let { symbol } = identifier;
    if (!symbol.isDefined && !symbol.common) {
      symbol.location = this.#input.getLocation();
      return this.registerSymbol(symbol);
    }
    if (!symbol.isRedefinable || !allowsRedefinition) {
      throw new StatementError(`${describeSymbol(symbol)} is already defined`, this.#input.statement.start);
    }
    const updatesInPlace = this.#forwardReferencesUseLastValue;
    if ((symbol.isReferenced && !updatesInPlace) || !isInteger(symbol.value)) {
      const { name, binding, type, visibility, size, location } = symbol;
      symbol = identifier.symbol = Object.assign(new AsmSymbol(name), { binding, type, visibility, size, location });
    }
    symbol.value = symbol.resolution = undefined;
    if (!updatesInPlace) symbol.registrationOrder = this.#registrationCount++;
    return this.registerSymbol(symbol);
  }

  #bindToLocationCounter(symbol: AsmSymbol): AsmSymbol {
    symbol.section = this.#locationCounter.section;
    symbol.offset = this.#locationCounter.offset;
    if (symbol.section.attributes.flags & SectionFlag.tls) symbol.type = SymbolType.tls;
    return symbol;
  }

  /** Creates a symbol that no identifier refers to. */
  #createAnonymousSymbol(name: string): AsmSymbol {
    this.#input.chargeBudget(ExpansionCost.retainedObject);
    return this.registerSymbol(new AsmSymbol(name));
  }

  /** Creates a label at the location counter, as the value of `.` in an expression. */
  createTemporaryLabel(): AsmSymbol {
    return this.#bindToLocationCounter(this.#createAnonymousSymbol(".L."));
  }

  defineNumericLabel(label: number): void {
    const symbol = this.getNextNumericLabel(label);
    this.#nextNumericLabels.delete(label);
    this.#previousNumericLabels.set(label, this.#bindToLocationCounter(symbol));
  }

  findPreviousNumericLabel(label: number): AsmSymbol | undefined {
    return this.#previousNumericLabels.get(label);
  }

  getNextNumericLabel(label: number): AsmSymbol {
    return this.#nextNumericLabels.getOrInsertComputed(label, () => this.#createAnonymousSymbol(`.L${label}f`));
  }

  /** Defines the symbol of `section`. The section's name refers to it, unless that name is already defined. */
  defineSectionSymbol(section: SectionBuilder): AsmSymbol {
    const { symbol: namedSymbol } = this.internName(section.name);
    const isNameInUse = namedSymbol.isDefined || namedSymbol.common;
    const symbol = isNameInUse ? this.#createAnonymousSymbol(section.name) : this.registerSymbol(namedSymbol);
    return Object.assign(symbol, { section, type: SymbolType.section });
  }

  /** Returns the last definition of each registered name that is not temporary, in order of registration. */
  listSymbols(): AsmSymbol[] {
    const symbols: AsmSymbol[] = [];
    for (const { symbol } of this.#identifiers.values()) {
      if (symbol.isRegistered && !symbol.isTemporary) symbols.push(symbol);
    }
    return symbols.sort((a, b) => a.registrationOrder - b.registrationOrder);
  }
}
