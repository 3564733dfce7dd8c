// Describes the changes to a kernel's arguments by their names.

import { isHiddenKind } from "@hsaco/core";
import type { ArgumentRow } from "../resources/report.ts";
import { alignSequences } from "./align-sequences.ts";

const MAX_LISTED_NAME_COUNT = 6;

interface NamedArgument extends ArgumentRow {
  /** The name; or else the kind of a hidden argument, or the index of an explicit one. */
  readonly label: string;
}

const labelArguments = (args: readonly ArgumentRow[]): NamedArgument[] =>
  args.map((argument, index) => ({
    ...argument,
    label: isHiddenKind(argument.valueKind) ? argument.valueKind : (argument.name ?? `argument ${index}`),
  }));

const isExplicit = ({ valueKind }: ArgumentRow): boolean => !isHiddenKind(valueKind);

export const listArgumentNames = (args: readonly ArgumentRow[]): string =>
  labelArguments(args)
    .filter(isExplicit)
    .map(({ label }) => label)
    .join(", ");

const formatType = ({ valueKind, size, addressSpace, typeName }: ArgumentRow): string =>
  `${valueKind} ${size} ${addressSpace} ${typeName}`;

/** Pairs arguments by name. The others are paired by their types, in order, or else by their offsets. */
function matchArguments(
  oldArgs: readonly NamedArgument[],
  newArgs: readonly NamedArgument[],
): Map<NamedArgument, NamedArgument> {
  const oldByNew = new Map<NamedArgument, NamedArgument>();
  const unmatchedOld = new Set(oldArgs);
  const addPair = (oldArgument: NamedArgument | undefined, newArgument: NamedArgument): void => {
    if (oldArgument && !oldByNew.has(newArgument) && unmatchedOld.delete(oldArgument))
      oldByNew.set(newArgument, oldArgument);
  };
  const hasIdentity = (argument: NamedArgument): boolean => argument.name !== undefined || !isExplicit(argument);
  const oldByLabel = Map.groupBy(oldArgs.filter(hasIdentity), ({ label }) => label);
  for (const argument of newArgs.filter(hasIdentity)) addPair(oldByLabel.get(argument.label)?.shift(), argument);
  const [oldUnnamed, newUnnamed] = [oldArgs, newArgs].map((args) => args.filter((argument) => !hasIdentity(argument)));
  for (const [oldIndex, newIndex] of alignSequences(oldUnnamed!.map(formatType), newUnnamed!.map(formatType)))
    addPair(oldUnnamed![oldIndex], newUnnamed![newIndex]!);
  const oldByOffset = new Map([...unmatchedOld].filter(isExplicit).map((argument) => [argument.offset, argument]));
  for (const argument of newArgs.filter(isExplicit)) {
    const oldArgument = oldByOffset.get(argument.offset);
    if (oldArgument && (!hasIdentity(argument) || formatType(oldArgument) === formatType(argument)))
      addPair(oldArgument, argument);
  }
  return oldByNew;
}

function formatNames(names: readonly string[]): string {
  const listed =
    names.length > MAX_LISTED_NAME_COUNT
      ? [...names.slice(0, MAX_LISTED_NAME_COUNT - 1), `${names.length - MAX_LISTED_NAME_COUNT + 1} more`]
      : names;
  return listed.length > 1 ? `${listed.slice(0, -1).join(", ")} and ${listed.at(-1)}` : listed[0]!;
}

/** Returns a summary such as `z added; a and n moved`. It is empty if only qualifiers have changed. */
export function summarizeArgumentChanges(oldRows: readonly ArgumentRow[], newRows: readonly ArgumentRow[]): string {
  const [oldArgs, newArgs] = [labelArguments(oldRows), labelArguments(newRows)];
  const oldByNew = matchArguments(oldArgs, newArgs);
  const matchedOld = new Set(oldByNew.values());
  const selectPairs = (
    isChanged: (oldArgument: NamedArgument, newArgument: NamedArgument) => boolean,
  ): NamedArgument[] =>
    newArgs.filter((argument) => oldByNew.has(argument) && isChanged(oldByNew.get(argument)!, argument));
  const moved = selectPairs((oldArgument, { offset }) => oldArgument.offset !== offset);
  // Hidden arguments follow the explicit ones, so their move is implied by any other.
  const hasOnlyHiddenMoves = moved.length > 0 && !moved.some(isExplicit);
  const namesByChange = {
    added: newArgs.filter((argument) => !oldByNew.has(argument)),
    removed: oldArgs.filter((argument) => !matchedOld.has(argument)),
    "changed type": selectPairs((oldArgument, newArgument) => formatType(oldArgument) !== formatType(newArgument)),
    moved: hasOnlyHiddenMoves ? [{ label: "hidden arguments" }] : moved.filter(isExplicit),
  };
  const renamed = selectPairs((oldArgument, { name }) => name !== undefined && (oldArgument.name ?? name) !== name);
  return [
    ...renamed.map((argument) => `${oldByNew.get(argument)!.label} renamed to ${argument.label}`),
    ...Object.entries(namesByChange).flatMap(([change, args]) =>
      args.length > 0 ? `${formatNames(args.map(({ label }) => label))} ${change}` : [],
    ),
  ].join("; ");
}
