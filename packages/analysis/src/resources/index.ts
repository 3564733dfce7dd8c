export * from "./launch-settings.ts";
export * from "./object-identity.ts";
export * from "./occupancy-advice.ts";
export * from "./report.ts";
export * from "./report-json.ts";
export * from "./report-object.ts";
export * from "./select.ts";
