import type { CodeObject } from "@hsaco/core";
import { addSourceLines, createFileTable } from "@hsaco/dwarf";
import type { BuildEnvironment } from "./plan-stage.ts";

/** Adds the line table of `-g` to the object of a module. Only such a build loads this file. */
export function addModuleLines(object: CodeObject, { options, host }: BuildEnvironment): CodeObject {
  return addSourceLines(object, createFileTable(options, host));
}
