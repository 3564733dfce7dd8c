interface FileFormat {
  /** Lowercase file name extensions, each with its leading dot. */
  readonly extensions: readonly string[];
}

/** Finds the plugin with the longest extension that `fileName` ends in, ignoring case. */
export function findByExtension<Plugin extends FileFormat>(
  plugins: readonly Plugin[],
  fileName: string,
): Plugin | undefined {
  const lowercaseName = fileName.toLowerCase();
  return plugins
    .flatMap((plugin) =>
      plugin.extensions
        .filter((extension) => lowercaseName.endsWith(extension))
        .map((extension) => ({ plugin, extension })),
    )
    .sort((left, right) => right.extension.length - left.extension.length)[0]?.plugin;
}

export function formatExtensions(plugins: readonly FileFormat[]): string {
  return plugins.flatMap((plugin) => plugin.extensions).join(", ");
}
