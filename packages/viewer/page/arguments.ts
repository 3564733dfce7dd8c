import type { ArgumentRow } from "@hsaco/analysis";
import type { KernelRecord } from "../src/report-data.ts";
import { buildByteMap, type MapLine } from "./byte-map.ts";
import { type Child, html, createNote, createSection, createTable } from "./dom.ts";
import { formatCount, formatValue } from "./format.ts";

const HIDDEN_PREFIX = "hidden_";
const ARGUMENT_CLASSES = ["pointer", "value", "hidden", "padding"] as const;

function classifyArgument(argument: ArgumentRow | undefined): (typeof ARGUMENT_CLASSES)[number] {
  if (!argument) return "padding";
  if (argument.valueKind.startsWith(HIDDEN_PREFIX)) return "hidden";
  return argument.valueKind === "by_value" ? "value" : "pointer";
}

function getLabel({ name, valueKind }: ArgumentRow, index: number): string {
  return valueKind.startsWith(HIDDEN_PREFIX) ? valueKind.slice(HIDDEN_PREFIX.length) : name || `#${index}`;
}

function renderLine({ offset, repeatCount, spans }: MapLine, args: readonly ArgumentRow[]): Child {
  const cells = spans.map(({ argumentIndex = -1, size, totalSize }) => {
    const argument = args[argumentIndex];
    const label = argument && getLabel(argument, argumentIndex);
    const sizeText = formatCount(totalSize, "byte");
    const title = argument ? `${label}: ${sizeText} at ${argument.offset}` : `padding: ${sizeText}`;
    // A collapsed line is not drawn to scale, so it shows the size.
    const cell = html(
      "span",
      { class: `is-${classifyArgument(argument)}`, title },
      label,
      repeatCount > 1 && ` (${sizeText})`,
    );
    cell.style.gridColumn = `span ${size}`;
    return cell;
  });
  return html("div", {}, html("i", {}, offset), cells);
}

function renderType({ typeName, valueKind, addressSpace }: ArgumentRow): Child {
  const kind = valueKind.startsWith(HIDDEN_PREFIX) ? "hidden" : [valueKind, addressSpace].filter(Boolean).join(", ");
  return [typeName && [html("code", {}, typeName), " "], html("span", { class: "faint" }, kind)];
}

export function renderArgumentSection({ args, kernargSize }: KernelRecord): Child {
  if (!args) return createSection("Arguments", createNote("The arguments are unknown: there is no metadata."));
  if (args.length === 0) return createSection("Arguments", createNote("None."));
  const lines = buildByteMap(args, kernargSize ?? 0).map((line) => renderLine(line, args));
  const label = `Byte map of ${formatCount(args.length, "argument")}; the table that follows lists them`;
  const legend = ARGUMENT_CLASSES.map((kind) => html("span", { class: `key is-${kind}` }, kind));
  const rows = args.map((argument, index) => [
    formatValue(argument.offset),
    formatValue(argument.size),
    html("code", {}, getLabel(argument, index)),
    renderType(argument),
  ]);
  return createSection(
    "Arguments",
    html("div", { class: "byte-map", role: "img", "aria-label": label }, lines),
    createNote(legend),
    createTable("arguments", ["Offset", "Size", "Name", "Type"], rows),
  );
}
