// Decodes the register allocation, execution mode and initial registers of a descriptor of either kind.
import type { DescriptorSummary, ExecutionMode, InitialRegister, InitialRegisters } from "@hsaco/core";
import { ACCUM_OFFSET_GRANULE, SGPR_ENCODING_GRANULE, vgprFile } from "@hsaco/isa-info";
import { countUserSgprs, layOutKernel, WORKITEM_IDS, type Preloads } from "@hsaco/user-sgpr";
import { decodeBlockCount } from "./blocks.ts";
import { readSlot, type DescriptorLayout } from "./layout.ts";

export function decodeEnabledInputs(layout: DescriptorLayout, bytes: Uint8Array): string[] {
  const inputs: string[] = [];
  const idCount = Math.min(layout.readValue(bytes, "systemVgprWorkitemId") + 1, WORKITEM_IDS.length);
  for (let dimension = 0; dimension < idCount; dimension++) inputs.push(WORKITEM_IDS[dimension]!);
  for (const [input, slot] of layout.enableBits) if (readSlot(bytes, slot)) inputs.push(input);
  return inputs;
}

export function computeImpliedUserSgprCount(layout: DescriptorLayout, bytes: Uint8Array): number {
  return (
    countUserSgprs(decodeEnabledInputs(layout, bytes), layout.userSgprTable) +
    layout.readValue(bytes, "kernargPreloadLength")
  );
}

export function decodeExecutionMode(layout: DescriptorLayout, bytes: Uint8Array): ExecutionMode {
  layout.checkSize(bytes);
  return {
    wavefrontSize: layout.readValue(bytes, "wavefrontSize32") ? 32 : 64,
    wgpMode: layout.readValue(bytes, "workgroupProcessorMode") === 1,
    ...(layout.readValue(bytes, "tgSplit") === 1 && { threadgroupSplit: true }),
  };
}

export function summarizeDescriptor(layout: DescriptorLayout, bytes: Uint8Array): DescriptorSummary {
  const { processor } = layout;
  const mode = decodeExecutionMode(layout, bytes);
  return {
    vgprs: decodeBlockCount(layout.readValue(bytes, "vgprBlocks"), vgprFile(processor, mode).encodingGranule),
    sgprs: processor.features.has("sgprAllocation")
      ? decodeBlockCount(layout.readValue(bytes, "sgprBlocks"), SGPR_ENCODING_GRANULE)
      : processor.sgprs.allocatable,
    lds: layout.readValue(bytes, "groupSegmentFixedSize"),
    scratch: layout.readValue(bytes, "privateSegmentFixedSize"),
    scratchEnabled: layout.readValue(bytes, "enablePrivateSegment") === 1,
    dynamicStack: layout.readValue(bytes, "usesDynamicStack") === 1,
    kernargSize: layout.readValue(bytes, "kernargSize"),
    userSgprCount: layout.readValue(bytes, "userSgprCount"),
    impliedUserSgprCount: computeImpliedUserSgprCount(layout, bytes),
    preload: {
      offset: layout.readValue(bytes, "kernargPreloadOffset"),
      length: layout.readValue(bytes, "kernargPreloadLength"),
    },
    entryOffset: layout.readValue(bytes, "entryOffset"),
    ...mode,
    ...(processor.features.has("unifiedRegisterFile") && {
      accumOffset: decodeBlockCount(layout.readValue(bytes, "accumOffsetBlocks"), ACCUM_OFFSET_GRANULE),
    }),
  };
}

/** A descriptor does not identify the arguments that it preloads, so the result has one register range. */
export function decodePreloadRange(layout: DescriptorLayout, bytes: Uint8Array, inputs: readonly string[]): Preloads {
  const length = layout.readValue(bytes, "kernargPreloadLength");
  const registers: InitialRegister[] =
    length > 0
      ? [
          {
            name: "kernarg_preload",
            kind: "preload",
            file: "s",
            first: countUserSgprs(inputs, layout.userSgprTable),
            count: length,
          },
        ]
      : [];
  return { registers, length };
}

export function decodeInitialRegisters(layout: DescriptorLayout, bytes: Uint8Array): InitialRegisters {
  layout.checkSize(bytes);
  const inputs = decodeEnabledInputs(layout, bytes);
  const preloads = decodePreloadRange(layout, bytes, inputs);
  return layOutKernel(
    layout.processor,
    inputs,
    preloads,
    layout.readValue(bytes, "userSgprCount"),
    layout.userSgprTable,
  );
}
