import { expect, test } from "vitest";
import { parseTarget } from "@hsaco/isa-info";
import { descriptorFormat } from "./format.ts";

const RSRC3 = 352;
const RSRC1 = 384;
const RSRC2 = 416;

// Each field's first bit and width, from the tables of AMDGPUUsage and from ROCm's amd_hsa_kernel_code.h.
// oxfmt-ignore
const SHARED = {
  vgprBlocks: [RSRC1, 6], sgprBlocks: [RSRC1 + 6, 4], priority: [RSRC1 + 10, 2], floatRoundMode32: [RSRC1 + 12, 2],
  floatRoundMode16And64: [RSRC1 + 14, 2], floatDenormMode32: [RSRC1 + 16, 2], floatDenormMode16And64: [RSRC1 + 18, 2],
  privileged: [RSRC1 + 20, 1], dx10Clamp: [RSRC1 + 21, 1], debugMode: [RSRC1 + 22, 1], ieeeMode: [RSRC1 + 23, 1],
  bulky: [RSRC1 + 24, 1], debugUser: [RSRC1 + 25, 1], fp16Overflow: [RSRC1 + 26, 1],
  enablePrivateSegment: [RSRC2, 1], userSgprCount: [RSRC2 + 1, 5], trapHandler: [RSRC2 + 6, 1],
  systemSgprWorkgroupIdX: [RSRC2 + 7, 1], systemSgprWorkgroupIdY: [RSRC2 + 8, 1], systemSgprWorkgroupIdZ: [RSRC2 + 9, 1],
  systemSgprWorkgroupInfo: [RSRC2 + 10, 1], systemVgprWorkitemId: [RSRC2 + 11, 2], exceptionAddressWatch: [RSRC2 + 13, 1],
  exceptionMemory: [RSRC2 + 14, 1], ldsBlocks: [RSRC2 + 15, 9], exceptionFpIeeeInvalidOp: [RSRC2 + 24, 1],
  exceptionFpDenormSrc: [RSRC2 + 25, 1], exceptionFpIeeeDivZero: [RSRC2 + 26, 1], exceptionFpIeeeOverflow: [RSRC2 + 27, 1],
  exceptionFpIeeeUnderflow: [RSRC2 + 28, 1], exceptionFpIeeeInexact: [RSRC2 + 29, 1], exceptionIntDivZero: [RSRC2 + 30, 1],
  userSgprPrivateSegmentBuffer: [448, 1], userSgprDispatchPtr: [449, 1], userSgprQueuePtr: [450, 1],
  userSgprKernargSegmentPtr: [451, 1], userSgprDispatchId: [452, 1], userSgprFlatScratchInit: [453, 1],
  userSgprPrivateSegmentSize: [454, 1], entryOffset: [128, 64],
};
// oxfmt-ignore
const KERNEL_DESCRIPTOR = {
  gfx900: { ...SHARED, groupSegmentFixedSize: [0, 32], privateSegmentFixedSize: [32, 32], kernargSize: [64, 32],
    usesDynamicStack: [459, 1] },
  gfx942: { accumOffsetBlocks: [RSRC3, 6], tgSplit: [RSRC3 + 16, 1], kernargPreloadLength: [464, 7],
    kernargPreloadOffset: [471, 9] },
  gfx1100: { workgroupProcessorMode: [RSRC1 + 29, 1], memoryOrdered: [RSRC1 + 30, 1], forwardProgress: [RSRC1 + 31, 1],
    wavefrontSize32: [458, 1], sharedVgprCount: [RSRC3, 4], instPrefSize: [RSRC3 + 4, 6], trapOnStart: [RSRC3 + 10, 1],
    trapOnEnd: [RSRC3 + 11, 1], imageOp: [RSRC3 + 31, 1] },
  gfx1200: { roundRobinScheduling: [RSRC1 + 21, 1], dynamicVgprs: [RSRC2 + 6, 1], instPrefSize: [RSRC3 + 4, 8],
    groupLaunchGuarantee: [RSRC3 + 13, 1] },
  gfx1250: { flatScratchIsNonVolatile: [RSRC1 + 27, 1], userSgprCount: [RSRC2 + 1, 6], namedBarrierCount: [RSRC3 + 14, 3],
    dynamicVgprs: [RSRC3 + 17, 1], tcpSplit: [RSRC3 + 18, 3], didtThrottle: [RSRC3 + 21, 1] },
};
// oxfmt-ignore
const AMD_KERNEL_CODE = {
  ...SHARED, versionMajor: [0, 32], versionMinor: [32, 32], machineKind: [64, 16], machineVersionMajor: [80, 16],
  machineVersionMinor: [96, 16], machineVersionStepping: [112, 16], prefetchOffset: [192, 64], prefetchSize: [256, 64],
  userSgprGridWorkgroupCountX: [455, 1], userSgprGridWorkgroupCountY: [456, 1], userSgprGridWorkgroupCountZ: [457, 1],
  orderedAppendGds: [464, 1], privateElementSize: [465, 2], isPtr64: [467, 1], usesDynamicStack: [468, 1],
  isDebugEnabled: [469, 1], isXnackEnabled: [470, 1], privateSegmentFixedSize: [480, 32], groupSegmentFixedSize: [512, 32],
  gdsSegmentSize: [544, 32], kernargSize: [576, 64], workgroupBarrierCount: [640, 32], sgprCount: [672, 16],
  vgprCount: [688, 16], reservedVgprFirst: [704, 16], reservedVgprCount: [720, 16], reservedSgprFirst: [736, 16],
  reservedSgprCount: [752, 16], debugWavefrontOffsetSgpr: [768, 16], debugSegmentBufferSgpr: [784, 16],
  kernargSegmentAlignment: [800, 8], groupSegmentAlignment: [808, 8], privateSegmentAlignment: [816, 8],
  wavefrontSizeLog2: [824, 8], callConvention: [832, 32], runtimeLoaderKernelSymbol: [960, 64],
};

test.each([
  ...Object.entries(KERNEL_DESCRIPTOR).map(([name, fields]) => [name, "kernel-descriptor", fields] as const),
  ["gfx900", "amd-kernel-code", AMD_KERNEL_CODE] as const,
])("on %s, each field of a %s has the specified bits", (name, kind, expected) => {
  const format = descriptorFormat(parseTarget(name), { kind });
  const empty = format.encode({});
  const actual: Record<string, number[]> = {};
  for (let bit = 0; bit < 8 * empty.length; bit++) {
    for (const [field, value] of Object.entries(format.decode(empty.with(bit >> 3, 1 << (bit & 7))))) {
      if (value) (actual[field] ??= [bit, 0])[1]!++;
    }
  }
  expect(actual).toMatchObject(expected);
});
