import { fail, type Module, type Pass, type PassContext, quoteName, RESOURCE_PROPAGATION_PASS } from "@hsaco/core";

function runPass(pass: Pass, module: Module, context: PassContext): void {
  const result: unknown = pass.run(module, context);
  if (result instanceof Promise) {
    // The changes of an asynchronous pass would arrive after the code object is written.
    result.catch(() => {});
    fail(`pass plugin ${quoteName(pass.name)}: "run" returned a promise, but passes must be synchronous`);
  }
  context.diagnostics.throwIfErrors();
}

/** Runs a pass that follows resource propagation. Throws if it changes `resources` alone, which has no effect. */
function runLatePass(pass: Pass, module: Module, context: PassContext): void {
  const snapshots = module.functions.map((fn) => ({
    fn,
    resources: JSON.stringify(fn.resources),
    totalResources: JSON.stringify(fn.totalResources),
  }));
  runPass(pass, module, context);
  for (const { fn, resources, totalResources } of snapshots) {
    if (JSON.stringify(fn.resources) === resources || JSON.stringify(fn.totalResources) !== totalResources) continue;
    const change = `changes the "resources" of ${quoteName(fn.name)} after ${RESOURCE_PROPAGATION_PASS}`;
    fail(`pass plugin ${quoteName(pass.name)} ${change}; run it earlier, or change "totalResources"`, fn.location);
  }
}

/** Runs `passes` on `module` in order. Throws after the first one that reports an error. */
export function runPasses(module: Module, passes: readonly Pass[], context: PassContext): void {
  let isPropagated = false;
  for (const pass of passes) {
    (isPropagated ? runLatePass : runPass)(pass, module, context);
    isPropagated ||= pass.name === RESOURCE_PROPAGATION_PASS;
  }
}
