import { expect, test } from "vitest";
import { loadScanPipeline } from "./scan-pipeline.ts";
import { pipelineFor } from "./setup.ts";

test("without custom options, a scan has the services and the checks of the built-in pipeline", async () => {
  const { services, loadChecker } = await loadScanPipeline({});
  expect(services).toEqual(pipelineFor().services);
  expect(await loadChecker()).toBe(pipelineFor().checker);
});
