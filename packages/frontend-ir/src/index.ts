export { irFrontend } from "./frontend.ts";
export { parseIr } from "./parse-ir.ts";
export type { IrOptions, IrServices } from "./settings.ts";
