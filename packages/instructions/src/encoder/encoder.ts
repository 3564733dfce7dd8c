import { memoizeByIdentity } from "@hsaco/core";
import { NO_BIT } from "../forms/bits.ts";
import type { Form } from "../forms/form.ts";
import { InstructionError } from "../instruction-error.ts";
import { CandidateForms, type Dialect } from "./candidate-forms.ts";
import { IdentifierMap } from "./identifier-map.ts";
import { diagnoseModeMismatch } from "./mode-mismatch.ts";
import { encodeAsForm } from "./parse-form.ts";
import { CONSTANT_BUS_FULL_MESSAGE, Statement } from "./statement.ts";
import type { Evaluator } from "./types.ts";
import { describeUnknownMnemonic } from "./unknown-mnemonic.ts";

const ENCODING_SUFFIX = /(?:_e64_dpp|_e32|_e64|_dpp|_sdwa)$/;
const SIGN_MODIFIER = /^(-\s*[a-z|]|\||(neg|abs)\s*\()/;

/** Evaluates every expression as 0, so that a trial encoding has no effect on the caller's symbols. */
const evaluateAsZero: Evaluator<unknown> = (text, start) => ({
  end: start + text.slice(start).search(/[\s,:\]]|$/),
  value: 0,
  unresolved: undefined,
});

/** All encoders of one dialect share the forms of the mnemonics that they have seen. */
const getCandidateMap = memoizeByIdentity((_dialect: Dialect) => new IdentifierMap<CandidateForms>());

/** Encodes a statement as the first form of its mnemonic that matches. Each call overwrites the previous result. */
export class Encoder {
  readonly #statement = new Statement();
  readonly #dialect: Dialect;
  readonly #candidatesByMnemonic: IdentifierMap<CandidateForms>;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
    this.#candidatesByMnemonic = getCandidateMap(dialect);
    this.#statement.acceptsSharedDualSources = dialect.acceptsSharedDualSources ?? false;
  }

  /** Throws an `InstructionError` if no form matches. */
  encode(text: string, start: number, end: number, evaluate: Evaluator<unknown>): Statement {
    const statement = this.#statement;
    if (this.#tryEncode(text, start, end, evaluate)) return statement;
    const canEncode = (line: string, acceptsTrue16 = this.#dialect.acceptsTrue16): boolean =>
      new Encoder({ ...this.#dialect, acceptsTrue16 }).#tryEncode(line, 0, line.length, evaluateAsZero);
    const modeError = diagnoseModeMismatch(
      this.#dialect.catalog.wavefrontSize,
      text.slice(start, end),
      start,
      canEncode,
    );
    if (modeError) throw modeError;
    this.#refineFailure();
    throw new InstructionError(statement.failureMessage, statement.failureOffset);
  }

  #tryEncode(text: string, start: number, end: number, evaluate: Evaluator<unknown>): boolean {
    const statement = this.#statement;
    statement.reset(text, start, end);
    statement.evaluate = evaluate;
    statement.start = statement.position;
    const candidates = this.#parseMnemonic();
    const operandsStart = statement.position;
    for (let index = 0, form; (form = candidates.getForm(index)); index++) {
      if (!encodeAsForm(form, statement, operandsStart)) continue;
      const { busOverflowOffset } = statement;
      return busOverflowOffset < 0 || statement.rejectAtOffset(CONSTANT_BUS_FULL_MESSAGE, busOverflowOffset);
    }
    return false;
  }

  #parseMnemonic(): CandidateForms {
    const statement = this.#statement;
    const cachedCandidates = this.#candidatesByMnemonic.consume(statement);
    if (cachedCandidates) return cachedCandidates;
    const sourceText = statement.consumeIdentifier();
    const name = sourceText.toLowerCase();
    const suffix = ENCODING_SUFFIX.exec(name)?.[0] ?? "";
    const mnemonic = name.slice(0, name.length - suffix.length);
    const candidates = new CandidateForms(this.#dialect, mnemonic, suffix);
    if (!candidates.getForm(0))
      statement.fail(describeUnknownMnemonic(this.#dialect, mnemonic, suffix), statement.start);
    // Only lower-case mnemonics are cached, which bounds the size of the map.
    else if (sourceText === name) this.#candidatesByMnemonic.add(name, candidates);
    return candidates;
  }

  /**
   * A short form can fail furthest into the text, at a modifier that only a long form has. The relevant failure is then
   * that of the long form, so this encodes the statement again with only the forms that have the modifier.
   */
  #refineFailure(): void {
    const statement = this.#statement;
    if (statement.failureProgress > statement.end || statement.failureOffset === statement.start) return;
    statement.moveTo(statement.failureOffset);
    const modifierName = statement.peekIdentifier();
    const isSignModifier = SIGN_MODIFIER.test(statement.text.slice(statement.position, statement.end));
    const hasModifier = ({ modifiers, valueOperands }: Form): boolean =>
      isSignModifier
        ? valueOperands.some(({ spec }) => spec.negBit !== NO_BIT)
        : modifiers.some(({ names }) => names.includes(modifierName));
    statement.moveTo(statement.start);
    const candidates = this.#parseMnemonic();
    const operandsStart = statement.position;
    const forms: Form[] = [];
    for (let index = 0, form; (form = candidates.getForm(index)); index++) if (hasModifier(form)) forms.push(form);
    if (forms.length > 0) statement.failureProgress = -1;
    for (const form of forms) encodeAsForm(form, statement, operandsStart);
  }
}
