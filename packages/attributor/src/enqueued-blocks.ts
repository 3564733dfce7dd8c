import {
  appendToList,
  fail,
  quoteName,
  type AbiContext,
  type Module,
  type ModuleFunction,
  type Variable,
} from "@hsaco/core";
import { AttributeWriter } from "./attribute-writer.ts";

const UNNAMED_BLOCK_NAME = "__amdgpu_enqueued_kernel";
const HANDLE_SUFFIX = ".runtime_handle";
/** The runtime stores the kernel's address and its two segment sizes in a handle. */
const HANDLE_LAYOUT = { size: 16, align: 8 } as const;
/** The section of the runtime handles that clang 22 creates. */
const HANDLE_SECTION = ".amdgpu.kernel.runtime.handle";

/** Exports the runtime handles that the IR already defines, and their kernels. */
function exportExistingHandles({ functions, variables }: Module): void {
  const handles = new Map(
    variables.filter(({ section }) => section === HANDLE_SECTION).map((handle) => [handle.name, handle]),
  );
  for (const handle of handles.values()) handle.linkage = "external";
  for (const fn of functions) {
    if (!fn.body) continue;
    const isAssociated = fn.callingConvention === "kernel" && handles.has(fn.runtimeHandle ?? "");
    if (isAssociated) Object.assign(fn, { linkage: "external", visibility: "protected" });
    else if (!fn.code || !fn.runtimeHandle) fn.runtimeHandle = fn.attributes.get("runtime-handle");
  }
}

/**
 * Sets "calls-enqueue-kernel" on each kernel that references one of `blocks`, directly or through callees and
 * variables.
 */
function markEnqueuingKernels({ functions, variables }: Module, blocks: ReadonlySet<string>): void {
  const usersByName = new Map<string | undefined, string[]>();
  const variableNames = new Set(variables.map(({ name }) => name));
  const propagatesToUsers = (name: string): boolean => blocks.has(name) || variableNames.has(name);
  for (const { name, relocations } of variables) {
    for (const { symbol } of relocations) if (propagatesToUsers(symbol)) appendToList(usersByName, symbol, name);
  }
  for (const { name, body, calls } of functions) {
    for (const { callee } of calls) if (!blocks.has(callee ?? "")) appendToList(usersByName, callee, name);
    for (const reference of body?.references ?? [])
      if (propagatesToUsers(reference)) appendToList(usersByName, reference, name);
  }
  const transitiveUsers = new Set([...blocks].flatMap((block) => usersByName.get(block) ?? []));
  for (const name of transitiveUsers) for (const user of usersByName.get(name) ?? []) transitiveUsers.add(user);
  const writer = new AttributeWriter();
  for (const fn of functions) {
    if (fn.callingConvention === "kernel" && !fn.code && transitiveUsers.has(fn.name))
      fn.attributes = writer.setAttribute(fn.attributes, "calls-enqueue-kernel");
  }
}

function createHandle(block: ModuleFunction, { rules }: AbiContext): Variable {
  const name = block.name + HANDLE_SUFFIX;
  block.runtimeHandle = name;
  block.attributes = new Map(block.attributes).set("runtime-handle", name);
  block.linkage = "external";
  const space = rules.enqueueArguments === "action-if-marked" ? "constant" : "global";
  const { location } = block;
  return {
    name,
    ...HANDLE_LAYOUT,
    space,
    linkage: "external",
    visibility: "default",
    isDeclaration: false,
    relocations: [],
    location,
  };
}

/** Gives each enqueued block a name and an exported runtime handle, and redirects references in data to the handle. */
export function lowerEnqueuedBlocks(module: Module, context: AbiContext): void {
  const { functions, variables } = module;
  exportExistingHandles(module);
  const blocks = functions.filter((fn) => fn.attributes.has("enqueued-block"));
  if (blocks.length === 0) return;
  if (["if-marked", "action-if-marked"].includes(context.rules.enqueueArguments)) {
    markEnqueuingKernels(module, new Set(blocks.map(({ name }) => name)));
  }

  const usedNames = new Set([...functions, ...variables].map(({ name }) => name));
  const newNames = new Map<string, string>();
  let suffix = 0;
  for (const block of blocks) {
    const { name } = block;
    if (block.isUnnamed) {
      block.name = UNNAMED_BLOCK_NAME;
      while (usedNames.has(block.name)) block.name = `${UNNAMED_BLOCK_NAME}.${++suffix}`;
      usedNames.add(block.name);
    }
    newNames.set(name, block.name);
    // IR that was already lowered has its handles.
    if (block.runtimeHandle === block.name + HANDLE_SUFFIX && usedNames.has(block.runtimeHandle)) continue;
    const handle = createHandle(block, context);
    if (usedNames.has(handle.name))
      fail(
        `the runtime handle of this enqueued block needs the name ${quoteName(handle.name)}, which is already defined`,
        block.location,
      );
    variables.push(handle);
  }
  for (const variable of variables) {
    variable.relocations = variable.relocations.map((relocation) =>
      newNames.has(relocation.symbol)
        ? { ...relocation, symbol: newNames.get(relocation.symbol) + HANDLE_SUFFIX }
        : relocation,
    );
  }
  const isRenamed = (name = ""): boolean => (newNames.get(name) ?? name) !== name;
  for (const fn of functions)
    fn.calls = fn.calls.map((call) =>
      isRenamed(call.callee) ? { ...call, callee: newNames.get(call.callee!) } : call,
    );
}
