import type { Argument } from "@hsaco/core";
import { kernargWarnings, layOutKernarg } from "@hsaco/hsa-metadata";
import { createAbiContext, createKernelFunction } from "@hsaco/hsa-metadata/testing/metadata";
import { expect, test } from "vitest";
import { v5 } from "./index.ts";

const context = createAbiContext(v5);
const BYTE: Argument = { size: 1, align: 1, valueKind: "by_value" };

test.each([
  ["0", 4, 1, 0],
  ["256", 264, 20, 0],
  ["48", 56, 20, 1],
])("%s hidden bytes give a segment of %i, %i arguments and %i warnings", (bytes, size, argumentCount, warningCount) => {
  const fn = createKernelFunction({ args: [BYTE], attributes: { "amdgpu-implicitarg-num-bytes": bytes } });
  const layout = layOutKernarg(fn, context);
  expect([layout.size, layout.args.length, kernargWarnings(fn, layout, context).length]).toEqual([
    size,
    argumentCount,
    warningCount,
  ]);
});

test("unused slots are gaps", () => {
  const fn = createKernelFunction({ attributes: { "amdgpu-no-enqueued-block": "", "amdgpu-no-hostcall-ptr": "" } });
  const offsets = layOutKernarg(fn, createAbiContext(v5, { target: "gfx803" })).args.map(({ offset }) => offset);
  expect(offsets.slice(12)).toEqual([64, 88, 96, 192, 196, 200]);
});

test("preloaded hidden arguments overlay the block", () => {
  const fn = createKernelFunction({ args: [BYTE, { size: 4, align: 4, valueKind: "by_value", isHidden: true }] });
  const { args, preloadedHidden, size } = layOutKernarg(fn, context);
  expect([args[1]!.valueKind, preloadedHidden![0]!.offset, size]).toEqual(["hidden_block_count_x", 8, 264]);
});

test("a size that is not a number, or too large, is an error", () => {
  const createLayoutCall = (bytes: string) => () =>
    layOutKernarg(createKernelFunction({ attributes: { "amdgpu-implicitarg-num-bytes": bytes } }), context);
  expect(createLayoutCall("many")).toThrow(/must be an integer/);
  expect(createLayoutCall("4294967295")).toThrow(/the limit is/);
});

test("an impossible argument size or alignment is rejected", () => {
  for (const changes of [{ align: 3 }, { size: -1 }])
    expect(() => layOutKernarg(createKernelFunction({ args: [{ ...BYTE, ...changes }] }), context)).toThrow(
      /argument 0 has size/,
    );
});

test("hidden_none is valid, although v5 never generates it", () => {
  const args = [{ ".offset": 0, ".size": 8, ".value_kind": "hidden_none" }];
  const violations = v5.metadata.validate({ "amdhsa.kernels": [{ ".args": args }] });
  expect(violations.filter(({ path }) => path.includes(".args"))).toEqual([]);
});
