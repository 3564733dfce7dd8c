import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { getScratchPath } from "@hsaco/testing/scratch";
import { expect, test } from "vitest";
import { readDescriptor } from "./descriptor-io.ts";

test("a non-blocking pipe is read to its end, even if the data arrives after a delay", () => {
  const path = getScratchPath("pipe");
  execFileSync("mkfifo", [path]);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, "w");
  spawn("sh", ["-c", "sleep 0.1; printf late"], { stdio: ["ignore", writer, "ignore"] });
  closeSync(writer);
  expect(String(Buffer.from(readDescriptor(reader)))).toBe("late");
  closeSync(reader);
});
