// The entry point of a scan's worker threads.
import { parentPort, workerData } from "node:worker_threads";
import { loadScanPipeline } from "@hsaco/preset/internal";
import { serveTasks, type WorkerSetup } from "@hsaco/scanner";
import { binaryHost } from "./binary-host.ts";
import { loadPlugins } from "./load-plugins.ts";

const setup = workerData as WorkerSetup;

void loadPlugins(setup.pluginModules).then(async (plugins) =>
  serveTasks(parentPort!, setup, await loadScanPipeline({ plugins }), binaryHost),
);
