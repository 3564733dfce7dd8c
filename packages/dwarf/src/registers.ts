import { PC_REGISTER } from "./constants.ts";

const SPECIAL_REGISTERS: ReadonlyMap<string, number> = new Map([
  ["exec_lo", 1],
  ["pc", PC_REGISTER],
  ["exec", 17],
]);

/** Runs of registers with consecutive DWARF numbers. As in `llvm-mc`, vector registers have their wave64 numbers. */
const REGISTER_RUNS = [
  { prefix: "s", firstIndex: 0, count: 64, firstNumber: 32 },
  { prefix: "s", firstIndex: 64, count: 42, firstNumber: 1088 },
  { prefix: "v", firstIndex: 0, count: 256, firstNumber: 2560 },
  { prefix: "a", firstIndex: 0, count: 256, firstNumber: 3072 },
];

/** Finds the DWARF number of a register such as `s33`, `v40` or `exec`. */
export function findDwarfRegister(name: string): number | undefined {
  const [, prefix, digits] = /^([sva])(\d+)$/.exec(name) ?? [];
  const index = Number(digits);
  const run = REGISTER_RUNS.find(
    (candidate) => candidate.prefix === prefix && index < candidate.firstIndex + candidate.count,
  );
  return run ? run.firstNumber + index - run.firstIndex : SPECIAL_REGISTERS.get(name);
}
