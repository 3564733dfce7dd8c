import { formatUnknownName } from "@hsaco/core";
import type { SyntaxToken } from "../../decoder/plan-builder.ts";
import type { Statement } from "../../encoder/statement.ts";
import { getField, setField, type Field } from "../../forms/bits.ts";
import { findName } from "../../forms/collections.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { NO_CODE } from "../../forms/register-table.ts";
import { COMMA } from "../../lexical/index.ts";
import { createImmediateSummary } from "../../syntax/immediate-operand.ts";
import { ValueOperand } from "../../syntax/value-operand.ts";

const CHANNELS = [0, 1, 2, 3];
const SOURCE_FIELDS = CHANNELS.map((channel): Field => [32 + 8 * channel, 8]);

/** The enable bits of channels 0 and 2. Under `compr`, channels 1 and 3 share their sources. */
const EVEN_CHANNEL_MASK = 0b0101;

/** Adds the operands of an export, such as `mrt0 v0, v1, off, v3`. Under `compr`, two fields hold two channels each. */
export const addExportOperands: ItemHandler = (form) => {
  const targets = form.catalog.getNamedValues("export-targets");
  const targetField = form.claimField("target");
  const enableField = form.claimField("enabled");
  const targetSummary = createImmediateSummary("target");
  const sources = SOURCE_FIELDS.map(
    (field, channel) => new ValueOperand(form, `vsrc${channel}`, ["1", "vgpr"], { field }),
  );

  form.operands.push({
    summaries: [targetSummary, ...sources.flatMap(({ summaries }) => summaries)],
    parse(statement) {
      const target = statement.consumeNamedValue(targets);
      if (target === undefined)
        return statement.fail(formatUnknownName("target", statement.peekIdentifier(), targets.keys()));
      setField(statement.words, targetField, target);
      return sources.every((source) => {
        statement.consume(COMMA);
        statement.codes[source.slot] = NO_CODE;
        return statement.consumeKeyword("off") || source.parse(statement);
      });
    },
    decode(builder) {
      const target = getField(builder.words, targetField);
      const enableMask = getField(builder.words, enableField);
      const isCompressed = form.getFlag(builder.words, "compr");
      const targetName = findName(targets, target);
      if (!targetName) builder.markInvalid();
      if (isCompressed && (enableMask & EVEN_CHANNEL_MASK) !== ((enableMask >> 1) & EVEN_CHANNEL_MASK))
        builder.markLossy();
      const tokens = [builder.addImmediate(targetSummary, target, () => targetName ?? `invalid_target_${target}`)];
      const tokensBySource = new Map<ValueOperand, readonly SyntaxToken[]>();
      for (const channel of CHANNELS) {
        const source = sources[channel >> isCompressed]!;
        const isEnabled = (enableMask >> channel) & 1;
        tokens.push(channel === 0 ? " " : ", ");
        tokens.push(
          ...(isEnabled ? tokensBySource.getOrInsertComputed(source, () => source.decode(builder)) : ["off"]),
        );
      }
      return tokens;
    },
  });

  form.finalizers.push((statement: Statement) => {
    const { words } = statement;
    let codes = sources.map(({ slot }) => statement.codes[slot]!);
    if (form.getFlag(words, "compr")) {
      const pairCodes = CHANNELS.map((channel) => codes[channel & 2]!);
      const differingChannel = codes.findIndex((code, channel) => code !== NO_CODE && code !== pairCodes[channel]);
      if (differingChannel >= 0)
        return statement.reject(
          "under compr this operand must repeat the one before it",
          sources[differingChannel]!.slot,
        );
      setField(words, SOURCE_FIELDS[1]!, getField(words, SOURCE_FIELDS[2]!));
      setField(words, SOURCE_FIELDS[2]!, 0);
      setField(words, SOURCE_FIELDS[3]!, 0);
      codes = pairCodes;
    }
    const enableMask = codes.reduce((mask, code, channel) => mask | (Number(code !== NO_CODE) << channel), 0);
    setField(words, enableField, enableMask);
    return true;
  });
};
