import type { EncodingGroup, ItemHandler } from "../../forms/encoding.ts";
import { addBitListModifier } from "../../syntax/list-modifiers.ts";
import { createFieldModifierHandler } from "../../syntax/modifiers.ts";
import { addOutputModifier } from "../../syntax/output-modifier.ts";
import { addBufferFormat } from "./buffer-format.ts";
import { addCacheFlags } from "./cache-policy.ts";
import { addExportOperands } from "./export.ts";
import { addMemoryFlag, MEMORY_FLAG_MODIFIERS } from "./flags.ts";
import { addImageAddress } from "./image-address.ts";
import { addDimensionModifier, addDmaskModifier, addExtraSpace, addImageData } from "./image.ts";
import { addAttributeOperand, addParameterOperand } from "./interpolation.ts";
import { MEMORY_LAYOUTS } from "./layouts.ts";
import {
  addImmediateOffsetOperand,
  addLiteralOffsetOperand,
  addOffsetModifier,
  addScalarOffsetModifier,
  addZeroOffsetModifier,
} from "./offsets.ts";
import {
  addAlignedScalarOperand,
  addBufferAddress,
  addDataOperand,
  addOffOperand,
  addSoleRegisterOffset,
  addUnsignedDataField,
} from "./operands.ts";
import { addSwizzleModifier } from "./swizzle.ts";
import { addTemporalHints } from "./temporal-hints.ts";

const addWaitModifier = createFieldModifierHandler({ isAlwaysPrinted: true });

const ITEM_HANDLERS: Readonly<Record<string, ItemHandler>> = {
  ...Object.fromEntries(MEMORY_FLAG_MODIFIERS.map((name) => [name, addMemoryFlag])),
  off: addOffOperand,
  sbase: addAlignedScalarOperand,
  srsrc: addAlignedScalarOperand,
  ssamp: addAlignedScalarOperand,
  sdata: addDataOperand,
  vdata: addDataOperand,
  vdata1: addDataOperand,
  vdst: addDataOperand,
  bufferAddress: addBufferAddress,
  imageAddress: addImageAddress,
  pixels: addImageData,
  immediate: addImmediateOffsetOperand,
  literalOffset: addLiteralOffsetOperand,
  soleOffset: addSoleRegisterOffset,
  number: addUnsignedDataField,
  offset: addOffsetModifier,
  offset0: createFieldModifierHandler(),
  offset1: createFieldModifierHandler(),
  scalarOffset: addScalarOffsetModifier,
  zeroOffset: addZeroOffsetModifier,
  swizzle: addSwizzleModifier,
  format: addBufferFormat,
  dmask: addDmaskModifier,
  dim: addDimensionModifier,
  cache: addCacheFlags,
  hints: addTemporalHints,
  export: addExportOperands,
  attribute: addAttributeOperand,
  parameter: addParameterOperand,
  gap: addExtraSpace,
  omod: addOutputModifier,
  op_sel: addBitListModifier,
  wait_exp: addWaitModifier,
  wait_vdst: addWaitModifier,
  wait_va_vdst: addWaitModifier,
  wait_vm_vsrc: addWaitModifier,
};

/** Loads, stores, atomic operations, image instructions, exports and interpolation. */
export const MEMORY_GROUP: EncodingGroup = {
  getEncodings: (generation) =>
    MEMORY_LAYOUTS[generation].map((layout) => ({ ...layout, itemHandlers: ITEM_HANDLERS })),
  tableLoaders: {
    gfx6: () => import("../../generated/memory/gfx6.ts"),
    gfx7: () => import("../../generated/memory/gfx7.ts"),
    gfx8: () => import("../../generated/memory/gfx8.ts"),
    gfx9: () => import("../../generated/memory/gfx9.ts"),
    gfx10: () => import("../../generated/memory/gfx10.ts"),
    gfx11: () => import("../../generated/memory/gfx11.ts"),
    gfx12: () => import("../../generated/memory/gfx12.ts"),
    gfx125: () => import("../../generated/memory/gfx125.ts"),
  },
};
