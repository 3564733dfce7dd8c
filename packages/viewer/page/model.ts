import { getCell } from "../src/columns.ts";
import { type ReportChange, type ReportData, type ReportFinding, listSymbolNames } from "../src/report-data.ts";
import { listFileLabels } from "./file-labels.ts";
import { removeScopes } from "./format.ts";

/** A report's data, with the indices that the views need. A kernel is identified by its row index. */
export class ReportModel {
  readonly rows: readonly number[];
  readonly targets: readonly string[];
  /** The targets and their processors. */
  readonly targetFilters: readonly string[];
  /** The label of each code object's file. */
  readonly fileLabels: readonly string[];
  readonly findingsByRow: ReadonlyMap<number | undefined, readonly ReportFinding[]>;
  readonly changeByRow: ReadonlyMap<number, ReportChange>;
  readonly #demangledNames: ReadonlyMap<string, string | undefined>;
  readonly #searchTextsByName = new Map<string, readonly string[]>();

  constructor(readonly data: ReportData) {
    const { kernels, objects, findings, comparison, demangledNames } = data;
    this.rows = kernels.name.codes.map((_code, row) => row);
    const targets = new Set([...objects, ...(comparison?.removed ?? [])].map(({ target }) => target));
    this.targets = [...targets];
    const processors = this.targets.map((target) => target.split(":", 1)[0]!);
    const targetFilters = targets.size > 1 ? targets.union(new Set(processors)) : targets;
    this.targetFilters = [...targetFilters].sort(new Intl.Collator("en").compare);
    this.fileLabels = listFileLabels(objects);
    this.changeByRow = new Map(comparison?.changes.map((change) => [change.row, change]));
    this.#demangledNames = new Map(listSymbolNames(data).map((name, index) => [name, demangledNames?.[index]]));
    this.findingsByRow = Map.groupBy(findings, ({ row }) => row);
  }

  demangle(name: string): string {
    return this.#demangledNames.get(name) ?? name;
  }

  /** Returns the forms of the symbol `name` that a search matches: as it is, demangled, and as the list shows it. */
  getNameSearchTexts(name: string): readonly string[] {
    return this.#searchTextsByName.getOrInsertComputed(name, () => {
      const demangledName = this.demangle(name);
      return [...new Set([demangledName, removeScopes(demangledName), name])];
    });
  }

  getName(row: number): string {
    return getCell(this.data.kernels.name, row);
  }

  /** `demangledNames` starts with the dictionary of the name column, so the row's code is its index. */
  getDemangledName(row: number): string {
    return this.data.demangledNames?.[this.data.kernels.name.codes[row]!] ?? this.getName(row);
  }

  getFileLabel(row: number): string {
    return this.fileLabels[getCell(this.data.kernels.object, row)]!;
  }

  getObject(row: number): ReportData["objects"][number] {
    return this.data.objects[getCell(this.data.kernels.object, row)]!;
  }
}
