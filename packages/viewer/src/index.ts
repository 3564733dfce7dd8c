export { report, type ReportOptions } from "./report.ts";
export { HsacoError } from "@hsaco/core";
