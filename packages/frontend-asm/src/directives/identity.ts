// The directives of the identity records that version plugins add.
import { fail, type IdentityRecord, MAX_UINT32, quoteName, type Target, type VersionPlugin } from "@hsaco/core";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Directive } from "./directive.ts";
import { emitNote, type NoteContext } from "./metadata.ts";

interface IdentityContext extends NoteContext {
  readonly job: { readonly isEmbedded?: boolean };
  readonly operands: OperandParser;
}

const getDirectiveName = ({ directive }: IdentityRecord): string => directive.split(/\s/, 1)[0]!.toLowerCase();

/** Removes the white space outside quoted strings. */
const removeSpaces = (text: string): string => text.replace(/("(?:[^"\\]|\\.)*")|\s+/g, "$1");

function listRecords(version: VersionPlugin, target: Target, name: string): IdentityRecord[] {
  if (version.whyUnsupported(target) !== undefined) return [];
  return version.identity(target).filter((record) => getDirectiveName(record) === name);
}

function emitIdentityRecord(context: IdentityContext, name: string): void {
  const { config, job, operands } = context;
  if (job.isEmbedded) fail(`${name} cannot be used in a manifest: its "codeObjectVersion" adds that directive`);
  config.requireVersion(name, (version) => listRecords(version, config.target, name).length > 0);
  const records = listRecords(config.settings.version, config.target, name);
  const { note, createPayload } = records[0]!;
  if (note && createPayload) {
    const values: number[] = [];
    operands.readList(() => values.push(operands.readInRange("an operand", 0, MAX_UINT32)));
    return emitNote(context, { ...note, payload: createPayload(values) });
  }
  const start = operands.skipSpaces();
  const text = removeSpaces(operands.readRest());
  const record =
    records.find(({ directive }) => removeSpaces(directive.slice(name.length)) === text) ??
    operands.fail(`this directive must be ${records.map(({ directive }) => quoteName(directive)).join(" or ")}`, start);
  if (record.note) emitNote(context, record.note);
}

/** Returns the directive `name` if an identity record of any version has it for the current target. */
export function findIdentityDirective({ config }: NoteContext, name: string): Directive<IdentityContext> | undefined {
  const isKnown = config.services.versions.some((version) => listRecords(version, config.target, name).length > 0);
  return isKnown ? { execute: (context) => emitIdentityRecord(context, name) } : undefined;
}
