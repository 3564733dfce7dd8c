export { findMissingWaits, type MissingWait, type MissingWaitOptions } from "./waits/find-missing-waits.ts";
export type { SynchronizationViolation } from "./violation.ts";
export * from "./hazards/index.ts";
export { findInsertions, type Insertion, type RepairableFunction } from "./insertion/find-insertions.ts";
export { type CodeMotion, retargetCode } from "./insertion/retarget-code.ts";
