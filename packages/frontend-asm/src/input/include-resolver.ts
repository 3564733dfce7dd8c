import { decodeSource, fail, quoteName, type InputFile, type Source } from "@hsaco/core";
import type { AssemblyContext } from "../options.ts";
import { applyLineMarkers } from "../text/line-markers.ts";

/** Finds the files of `.include` and `.incbin`. One resolver serves all passes over a source. */
export class IncludeResolver {
  readonly #context: Pick<AssemblyContext, "host" | "options">;
  /** The decoded files of `.include`, by the name of the including source and the requested name. */
  readonly #sources = new Map<string, Source>();

  constructor(context: Pick<AssemblyContext, "host" | "options">) {
    this.#context = context;
  }

  get includedSources(): Iterable<Source> {
    return this.#sources.values();
  }

  /** Searches the working directory and each include directory, as LLVM does, and then the includer's directory. */
  readFile(name: string, includer: Source): InputFile {
    const { host, options } = this.#context;
    if (!host) return fail(`cannot read ${quoteName(name)} without a host`);
    const paths = new Set([
      name,
      ...(options?.includeDirectories ?? []).map((directory) => host.join(directory, name)),
      host.resolve(name, includer.name),
    ]);
    for (const path of paths) {
      const bytes = host.readFile(path);
      if (bytes) return { name: path, bytes };
    }
    return fail(`cannot find ${quoteName(name)}; looked for ${[...paths].join(", ")}`);
  }

  /** Returns the same `Source` each time that `includer` includes `name`. */
  readSource(name: string, includer: Source): Source {
    return this.#sources.getOrInsertComputed(`${includer.name}\0${name}`, () => {
      const file = this.readFile(name, includer);
      return applyLineMarkers(decodeSource(file.name, file.bytes));
    });
  }
}
