import { formatRegisterRange } from "@hsaco/analysis";
import type { InitialRegister, PlacedArgument } from "@hsaco/core";
import { formatTable } from "./table.ts";

export function formatArguments(args: readonly Omit<PlacedArgument, "align">[]): string {
  if (args.length === 0) return "No arguments.";
  return formatTable(args, {
    Offset: (argument) => argument.offset,
    Size: (argument) => argument.size,
    Kind: (argument) => argument.valueKind,
    Space: (argument) => argument.addressSpace,
    Type: (argument) => argument.typeName,
    Name: (argument) => argument.name,
  });
}

export function formatRegisters(registers: readonly InitialRegister[]): string {
  if (registers.length === 0) return "No initial registers.";
  return formatTable(registers, {
    Register: formatRegisterRange,
    Kind: (register) => register.kind,
    Holds: (register) => register.name,
  });
}
