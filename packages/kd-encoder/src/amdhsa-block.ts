import {
  fail,
  runWithLocation,
  getMaxFieldValue,
  formatUnknownName,
  type DescriptorDirective,
  type ExecutionMode,
} from "@hsaco/core";
import { ACCUM_OFFSET_GRANULE, mayBeOn, reservedSgprs, SGPR_ENCODING_GRANULE, vgprFile } from "@hsaco/isa-info";
import { decodeBlockCount, getMaxSharedVgprBlocks, encodeBlockCount } from "./blocks.ts";
import { isAvailable, type Availability } from "./availability.ts";
import type { FieldName } from "./kernel-descriptor.ts";
import { readSlot, writeSlot, type Slot } from "./layout.ts";
import { isGeneratedField, isAssembledField, type FormatContext } from "./format-context.ts";
import { computeImpliedUserSgprCount, decodeExecutionMode } from "./summary.ts";

/** The directives that set no field, but add reserved registers to the SGPR count. */
const RESERVATIONS = {
  vcc: { directive: ".amdhsa_reserve_vcc" },
  flatScratch: { directive: ".amdhsa_reserve_flat_scratch", except: ["gfx6", "architectedFlatScratch"] },
  xnackMask: { directive: ".amdhsa_reserve_xnack_mask", except: ["gfx6", "gfx7"] },
} as const satisfies Record<string, Availability & { directive: string }>;

/** The fields that hold a block count, but whose directive takes a register count. */
const REGISTER_COUNT_FIELDS: ReadonlySet<string> = new Set<FieldName>([
  "vgprBlocks",
  "sgprBlocks",
  "accumOffsetBlocks",
]);

const MAX_DIRECTIVE_VALUE = 2 ** 32 - 1;

type DirectivesByField = ReadonlyMap<string, DescriptorDirective>;

function getValueInRange({ name, value, location }: DescriptorDirective, max: number, min = 0): number {
  return value >= min && value <= max
    ? Number(value)
    : fail(`${name} is ${value}, but must be ${min} to ${max}`, location);
}

/** Assembles and prints the `.amdhsa_kernel` block of one version on one target. */
export class AmdhsaBlock {
  /** The accepted directives. Those of `RESERVATIONS` have no slot. */
  readonly #slotsByDirective = new Map<string, Slot | undefined>();
  readonly #formatContext: FormatContext;
  readonly #printedSlots: readonly Slot[];

  constructor(formatContext: FormatContext) {
    this.#formatContext = formatContext;
    const { slots, processor } = formatContext.layout;
    for (const slot of slots)
      if (slot.directive && isAssembledField(slot.row, formatContext)) this.#slotsByDirective.set(slot.directive, slot);
    for (const row of Object.values<Availability & { directive: string }>(RESERVATIONS)) {
      if (isAvailable(row, processor)) this.#slotsByDirective.set(row.directive, undefined);
    }
    this.#printedSlots = slots.filter(({ directive, row }) => directive && isGeneratedField(row, formatContext));
  }

  assemble(directives: readonly DescriptorDirective[], mode: ExecutionMode): Uint8Array<ArrayBuffer> {
    const { layout, rules } = this.#formatContext;
    const bytes = layout.encodeDefaults({ processor: layout.processor, mode, rules });
    const directivesByField = new Map<string, DescriptorDirective>();
    for (const directive of directives) {
      const { name, location } = directive;
      const slot = this.#slotsByDirective.get(name);
      if (!slot && !this.#slotsByDirective.has(name)) fail(this.#formatUnknownDirective(name), location);
      const key = slot?.name ?? name;
      if (directivesByField.has(key)) fail(`${name} is specified twice`, location);
      directivesByField.set(key, directive);
      if (!slot || REGISTER_COUNT_FIELDS.has(key)) continue;
      writeSlot(bytes, slot, slot.width > 32 ? directive.value : getValueInRange(directive, getMaxFieldValue(slot)));
    }
    this.#assembleVgprFields(bytes, directivesByField, mode);
    this.#assembleUserSgprFields(bytes, directivesByField);
    this.#assembleSgprFields(bytes, directivesByField);
    return bytes;
  }

  /** Returns the directives that best describe `bytes`. The caller checks that they assemble to `bytes`. */
  print(bytes: Uint8Array): DescriptorDirective[] {
    const { layout } = this.#formatContext;
    const directives: DescriptorDirective[] = [];
    for (const slot of this.#printedSlots) {
      const name = slot.directive!;
      const value = readSlot(bytes, slot);
      if (slot.name === "sgprBlocks") directives.push(...this.#printSgprs(name, Number(value)));
      else if (!REGISTER_COUNT_FIELDS.has(slot.name)) directives.push({ name, value });
      else {
        const { encodingGranule } = vgprFile(layout.processor, decodeExecutionMode(layout, bytes));
        const granule = slot.name === "vgprBlocks" ? encodingGranule : ACCUM_OFFSET_GRANULE;
        directives.push({ name, value: decodeBlockCount(Number(value), granule) });
      }
    }
    return directives;
  }

  /** Declares as many numbered SGPRs as `blocks` covers, and reserves VCC or FLAT_SCRATCH only to reach that total. */
  #printSgprs(name: string, blocks: number): DescriptorDirective[] {
    const { sgprs, features } = this.#formatContext.layout.processor;
    const total = features.has("sgprAllocation") ? decodeBlockCount(blocks, SGPR_ENCODING_GRANULE) : sgprs.allocatable;
    const exceedsAddressable = total > sgprs.addressable;
    const hasFlatScratchDirective = this.#slotsByDirective.has(RESERVATIONS.flatScratch.directive);
    const flatScratch = !hasFlatScratchDirective || total - sgprs.addressable >= SGPR_ENCODING_GRANULE;
    return [
      { name, value: Math.min(total - this.#countReservedSgprs(exceedsAddressable, flatScratch), sgprs.addressable) },
      { name: RESERVATIONS.vcc.directive, value: Number(exceedsAddressable) },
      ...(hasFlatScratchDirective ? [{ name: RESERVATIONS.flatScratch.directive, value: Number(flatScratch) }] : []),
    ];
  }

  #countReservedSgprs(vcc: boolean, flatScratch: boolean): number {
    const { processor, xnack } = this.#formatContext.target;
    return reservedSgprs(processor, { vcc, flatScratch, xnackMask: mayBeOn(xnack) });
  }

  #formatUnknownDirective(name: string): string {
    const { slots, unavailableSlots, processor } = this.#formatContext.layout;
    const hasDirective = (rows: readonly { directive: string | undefined }[]): boolean =>
      rows.some(({ directive }) => directive === name);
    if (hasDirective(slots)) return `${name} is not available in this code object version`;
    if (hasDirective(unavailableSlots) || hasDirective(Object.values(RESERVATIONS)))
      return `${name} is not available on ${processor.name}`;
    return formatUnknownName("directive", name, this.#slotsByDirective.keys());
  }

  #getRequiredDirective(directivesByField: DirectivesByField, field: FieldName): DescriptorDirective {
    return directivesByField.get(field) ?? fail(`${this.#formatContext.layout.getSlot(field).directive} is required`);
  }

  #assembleVgprFields(bytes: Uint8Array, directivesByField: DirectivesByField, mode: ExecutionMode): void {
    const { layout, rules } = this.#formatContext;
    const { processor } = layout;
    const slot = layout.getSlot("vgprBlocks");
    const declaredMode = directivesByField.has("wavefrontSize32") ? decodeExecutionMode(layout, bytes) : undefined;
    const granule = vgprFile(processor, declaredMode ?? mode).encodingGranule;
    const maxBlocks = getMaxFieldValue(slot);
    const vgprs = getValueInRange(
      this.#getRequiredDirective(directivesByField, "vgprBlocks"),
      decodeBlockCount(maxBlocks, granule),
    );
    const blocks = encodeBlockCount(vgprs, granule);
    writeSlot(bytes, slot, blocks);
    if (processor.features.has("unifiedRegisterFile")) {
      const directive = this.#getRequiredDirective(directivesByField, "accumOffsetBlocks");
      const end = decodeBlockCount(encodeBlockCount(vgprs, ACCUM_OFFSET_GRANULE), ACCUM_OFFSET_GRANULE);
      const offset = getValueInRange(directive, Math.min(end, processor.vgprs.addressable), ACCUM_OFFSET_GRANULE);
      if (offset % ACCUM_OFFSET_GRANULE !== 0) {
        fail(`${directive.name} is ${offset}, but must be a multiple of ${ACCUM_OFFSET_GRANULE}`, directive.location);
      }
      writeSlot(bytes, layout.getSlot("accumOffsetBlocks"), encodeBlockCount(offset, ACCUM_OFFSET_GRANULE));
    }
    const sharedVgprDirective = directivesByField.get("sharedVgprCount");
    const rejectsAnySize = rules.sharedVgprCheck === "explicit-size-before-gfx11";
    if (
      !sharedVgprDirective ||
      Number(sharedVgprDirective.value) === 0 ||
      (rejectsAnySize && processor.family === "gfx11")
    )
      return;
    if (declaredMode && (rejectsAnySize || declaredMode.wavefrontSize === 32)) {
      fail(
        `${sharedVgprDirective.name} cannot be used with ${directivesByField.get("wavefrontSize32")!.name}`,
        sharedVgprDirective.location,
      );
    }
    getValueInRange(sharedVgprDirective, getMaxSharedVgprBlocks(blocks));
  }

  #assembleSgprFields(bytes: Uint8Array, directivesByField: DirectivesByField): void {
    const { layout, target } = this.#formatContext;
    const { sgprs, features } = layout.processor;
    const isReserved = ({ directive }: { directive: string }): boolean =>
      !directivesByField.has(directive) || getValueInRange(directivesByField.get(directive)!, 1) === 1;
    const mask = directivesByField.get(RESERVATIONS.xnackMask.directive);
    if (mask && isReserved(RESERVATIONS.xnackMask) !== mayBeOn(target.xnack)) {
      fail(`${mask.name} is ${mask.value}, but the target's xnack setting is ${target.xnack}`, mask.location);
    }
    const reservedSgprCount = this.#countReservedSgprs(
      isReserved(RESERVATIONS.vcc),
      isReserved(RESERVATIONS.flatScratch),
    );
    const directive = this.#getRequiredDirective(directivesByField, "sgprBlocks");
    if (!features.has("sgprAllocation")) return void getValueInRange(directive, MAX_DIRECTIVE_VALUE);
    const numberedCount = getValueInRange(
      directive,
      Math.min(sgprs.addressable, sgprs.allocatable - reservedSgprCount),
    );
    const preloadedDwordCount =
      layout.readValue(bytes, "kernargPreloadLength") > 0 ? layout.readValue(bytes, "userSgprCount") : 0;
    const total = Math.max(numberedCount, preloadedDwordCount) + reservedSgprCount;
    const allocatedSgprCount = features.has("sgprInitBug") ? sgprs.allocatable : total;
    writeSlot(bytes, layout.getSlot("sgprBlocks"), encodeBlockCount(allocatedSgprCount, SGPR_ENCODING_GRANULE));
  }

  #assembleUserSgprFields(bytes: Uint8Array, directivesByField: DirectivesByField): void {
    const { layout } = this.#formatContext;
    const preload = directivesByField.get("kernargPreloadLength");
    const length = preload ? getValueInRange(preload, layout.processor.maxUserSgprs) : 0;
    const end = 4 * (layout.readValue(bytes, "kernargPreloadOffset") + length);
    const kernargSize = layout.readValue(bytes, "kernargSize");
    if (length > 0 && kernargSize > 0 && end > kernargSize) {
      fail(`the preload ends at byte ${end} of a ${kernargSize}-byte kernarg segment`, preload!.location);
    }
    const impliedCount = computeImpliedUserSgprCount(layout, bytes);
    const count = directivesByField.get("userSgprCount");
    if (!count) {
      runWithLocation(preload?.location, () =>
        writeSlot(bytes, layout.getSlot("userSgprCount"), impliedCount, "the user SGPR count"),
      );
    } else if (count.value < impliedCount) {
      fail(`${count.name} is ${count.value}, but the enabled user SGPRs take ${impliedCount}`, count.location);
    }
  }
}
