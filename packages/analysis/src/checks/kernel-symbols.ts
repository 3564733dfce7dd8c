import {
  defineErrorRule,
  defineWarningRule,
  DESCRIPTOR_KINDS,
  type ObjectSymbol,
  quoteName,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import { findDescriptorSymbolError, type KernelContext } from "../check-runner/kernel-context.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";

// oxfmt-ignore
const RULES = {
  "missing-descriptor": defineErrorRule("The symbol that the metadata names is missing, or is not a kernel descriptor",
    "define the descriptor (.amdhsa_kernel NAME), and give .symbol its name, which is NAME.kd"),
  "unexported-descriptor": defineErrorRule("A descriptor's symbol is local or hidden, so the runtime cannot find the kernel",
    "make the kernel global (.globl NAME, before .amdhsa_kernel), with default or protected visibility"),
  "missing-enqueue-symbol": defineErrorRule("A kernel's .device_enqueue_symbol names no global variable, so HIP and OpenCL reject the object",
    "define it as a global symbol of type object, or remove the key"),
  "duplicate-kernel-name": defineErrorRule("Two metadata entries with different descriptors have one name, so HIP and OpenCL find only one of them",
    "give each kernel its own .name"),
  "duplicate-kernel": defineWarningRule("The metadata describes one descriptor twice",
    "remove one entry, or correct its symbol"),
  "no-metadata": defineWarningRule("A kernel has no metadata, so only the HSA API can launch it, and not HIP or OpenCL",
    "add its metadata"),
};
type Rule = keyof typeof RULES;

/** Returns why the loader does not export `symbol`, if it does not. Linking makes a hidden symbol local. */
export function findUnexportedReason({ binding, visibility }: ObjectSymbol, isLinked: boolean): string | undefined {
  if (binding === SymbolBinding.local) return "local";
  const isHidden = visibility === SymbolVisibility.hidden || visibility === SymbolVisibility.internal;
  return isHidden && !isLinked ? "hidden" : undefined;
}

function checkDuplicates({ kernels }: ObjectContext<Rule>): void {
  const describedSymbols = new Set<ObjectSymbol>();
  const names = new Set<string>();
  for (const context of kernels) {
    const { metadata, descriptorSymbol: symbol, name } = context.kernel;
    if (!metadata || !symbol) continue;
    if (describedSymbols.has(symbol)) {
      const message = `has the descriptor ${quoteName(symbol.name)}, which an earlier entry of the metadata has too`;
      const location = context.locateMetadataKey("symbol");
      context.reportFinding("duplicate-kernel", { message, found: symbol.name, location });
    } else if (names.has(name)) {
      const message = `has the descriptor ${quoteName(symbol.name)}, but an earlier entry of the metadata has the same name`;
      const location = context.locateMetadataKey("name");
      context.reportFinding("duplicate-kernel-name", { message, found: name, location });
    }
    describedSymbols.add(symbol);
    names.add(name);
  }
}

function checkEnqueueSymbols({ object, kernels, options }: ObjectContext<Rule>): void {
  let symbolsByName: Map<string, ObjectSymbol[]> | undefined;
  for (const context of kernels) {
    const name = context.kernel.metadata?.runtimeHandle;
    if (!name) continue;
    symbolsByName ??= Map.groupBy(object.symbols, (symbol) => symbol.name);
    const definitions = symbolsByName.get(name)?.filter(({ section, special }) => section ?? special) ?? [];
    if (definitions.length === 0 && options.isLinkerInput) continue;
    const reasons = definitions.map((symbol) =>
      symbol.type === SymbolType.object ? findUnexportedReason(symbol, object.isLinked) : "not of type object",
    );
    if (reasons.includes(undefined)) continue;
    context.reportFinding("missing-enqueue-symbol", {
      message: `has the device enqueue symbol ${quoteName(name)}, which is ${reasons[0] ?? "not defined"}`,
      found: reasons[0],
      expected: name,
      location: context.locateMetadataKey("runtimeHandle"),
    });
  }
}

function checkKernel(context: KernelContext<Rule>): void {
  const { kernel, metadata, version, object, reportFinding } = context;
  const { symbolSuffix, precedesCode } = DESCRIPTOR_KINDS[version.descriptor.kind];
  const symbol = kernel.descriptorSymbol;
  if (!metadata) reportFinding("no-metadata", { message: "has no metadata", expected: kernel.name });
  if (!context.descriptor) {
    const symbolName = kernel.metadata?.symbol ?? kernel.name + symbolSuffix;
    return reportFinding("missing-descriptor", {
      message: `has the descriptor ${quoteName(symbolName)}, which ${findDescriptorSymbolError(kernel, version)}`,
      found: symbol?.section ? symbolName : null,
      expected: kernel.name + symbolSuffix,
      location: metadata && context.locateMetadataKey("symbol"),
    });
  }
  // The loader exports an `amd_kernel_code_t` symbol whatever its binding.
  const found = metadata && !precedesCode && findUnexportedReason(symbol!, object.isLinked);
  if (!found) return;
  const message = `has the descriptor ${quoteName(symbol!.name)}, which is ${found}`;
  reportFinding("unexported-descriptor", { message, found, expected: "global" });
}

/** Checks that the runtime can pair each metadata entry with the symbols that it names. */
export const kernelSymbolsCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "kernel-symbols",
  rules: RULES,
  checkObject(context) {
    checkDuplicates(context);
    checkEnqueueSymbols(context);
  },
  checkKernel,
};
