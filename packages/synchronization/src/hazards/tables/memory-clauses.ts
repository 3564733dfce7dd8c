// Consecutive memory instructions of one kind form a clause, which XNACK may replay after a part of it has completed.
// No instruction of a clause may therefore overwrite a register or memory that one of them reads.

import {
  Caveat,
  type HazardRule,
  type HazardSource,
  type InstructionPair,
  LLVM_SEARCH_DISTANCE,
  WAIT_STATES,
} from "../hazard-rule.ts";
import {
  ANY_INSTRUCTION,
  defineClass,
  excludeClasses,
  type InstructionClass,
  SMEM,
  VMEM,
} from "../instruction-classes.ts";
import { ALL_REGISTERS, EXPLICIT_OPERANDS, matchAny, matchRead, matchWrite, type Pattern } from "../patterns.ts";
import { readsResult } from "./reads-result.ts";

/** Compiled code has longer clauses that are unsafe, which are not reported. */
function isWithinSearchDistance({ usesAgprs }: InstructionPair, distance: number): boolean {
  return usesAgprs || distance < LLVM_SEARCH_DISTANCE.withoutAgprs;
}

const formatClauseBreak = (): string => "s_nop 0";

function createClauseRules(members: InstructionClass): HazardRule[] {
  const defineSource = (producer: Pattern): HazardSource => ({
    producer,
    unit: WAIT_STATES,
    maxDistance: LLVM_SEARCH_DISTANCE.withAgprs,
    endedBy: [matchAny(excludeClasses(ANY_INSTRUCTION, members))],
    formatFix: formatClauseBreak,
    requiresXnack: true,
  });
  const nextMembers = { ...members, name: "a later instruction of its clause" };
  const loads = defineClass(members.name, (desc) => members.includes(desc) && desc.operands.some(({ isDef }) => isDef));
  const stores = defineClass(
    "a store in its clause",
    (desc) => members.includes(desc) && desc.memoryAccess?.mayStore === true,
  );
  const result = defineSource(matchWrite(members, ALL_REGISTERS));
  const loadSource = defineSource(matchRead(loads, ALL_REGISTERS, EXPLICIT_OPERANDS));
  const storeSource = defineSource(matchRead(excludeClasses(members, loads), ALL_REGISTERS, EXPLICIT_OPERANDS));
  const storeSourceBeforeLoad: HazardSource = {
    ...defineSource(matchAny(loads)),
    after: { source: storeSource, continuation: "carry" },
  };
  const rules: HazardRule[] = [
    { source: result, consumer: matchRead(nextMembers, ALL_REGISTERS) },
    { source: loadSource, consumer: matchWrite(nextMembers, ALL_REGISTERS) },
    { source: storeSourceBeforeLoad, consumer: matchWrite(nextMembers, ALL_REGISTERS) },
    { source: result, consumer: matchAny(stores) },
    {
      source: result,
      consumer: matchAny({ ...members, name: "an instruction of a clause that overwrites its own source" }),
      appliesTo: ({ list, producer, consumer }) =>
        readsResult(list, producer, producer) || readsResult(list, consumer, consumer),
    },
  ];
  return rules.map((rule) => ({
    ...rule,
    appliesTo: (pair, distance) => isWithinSearchDistance(pair, distance) && (rule.appliesTo?.(pair, distance) ?? true),
    caveat: Caveat.xnackReplay,
  }));
}

export const SCALAR_CLAUSE_RULES: readonly HazardRule[] = createClauseRules(SMEM);
export const CLAUSE_RULES: readonly HazardRule[] = [...SCALAR_CLAUSE_RULES, ...createClauseRules(VMEM)];
