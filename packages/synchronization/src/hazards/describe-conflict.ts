import { formatCount } from "@hsaco/core";
import { formatRegisters } from "@hsaco/instructions";
import { AccessFlag, getFirstRegister, getRegisterCount } from "@hsaco/machine-code";
import type { Conflict } from "./conflicts.ts";
import type { Pattern } from "./patterns.ts";

/** Formats what an instruction does, such as `v_readlane reads s4 as the lane select`. */
function describeAccess({ instructions, operands }: Pattern, accessFlags: number, registers: string): string {
  const verb = accessFlags & AccessFlag.use ? (accessFlags & AccessFlag.def ? "accesses" : "reads") : "writes";
  return [instructions.name, verb, registers, ...(operands.name ? [operands.name] : [])].join(" ");
}

function describeProducer({ producer }: Conflict): string {
  let { source } = producer;
  while (source.definition.after?.continuation === "carry") source = source.earlierSource!;
  const { producer: pattern, after } = source.definition;
  if (pattern.accessFlags === 0) return pattern.instructions.name;
  const registers =
    after?.continuation === "restart"
      ? "another of its sources"
      : formatRegisters(producer.firstRegister, producer.endRegister - producer.firstRegister);
  return describeAccess(pattern, pattern.accessFlags, registers);
}

function describeConsumer({ rule: { consumer }, access }: Conflict): string {
  if (consumer.accessFlags === 0) return `${consumer.instructions.name} executes`;
  const registers = formatRegisters(getFirstRegister(access), getRegisterCount(access));
  return describeAccess(consumer, access & consumer.accessFlags, registers);
}

/** Formats a conflict as the rest of a sentence about a kernel. */
export function describeConflict(conflict: Conflict): string {
  const { rule, distance, requiredDistance, caveat } = conflict;
  const { unit } = rule.source;
  const hazard = `${describeConsumer(conflict)} too soon after ${describeProducer(conflict)}`;
  const shortfall =
    unit && rule.distance ? `, with ${distance} of ${formatCount(requiredDistance, unit.name)} between them` : "";
  return `has a hazard: ${hazard}${shortfall}${caveat ? `; ${caveat}` : ""}`;
}
