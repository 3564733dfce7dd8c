const { execSync } = require("node:child_process");

const TEMPLATES = "tools/nx/templates";
const ARCHITECTURE = "docs/architecture.md";

const toCamelCase = (name) => name.replace(/-+(.?)/g, (_, letter) => letter.toUpperCase());

/**
 * For each kind of package: its name, its dependencies, the sibling that precedes it on the architecture page, and the
 * list in which it is built in, before `successor`.
 */
const KINDS = {
  version: (name) => ({
    directory: `hsa-metadata-v${name}`,
    description: `AMD GPU code object version ${name}`,
    sibling: `hsa-metadata-v${name - 1}`,
    dependencies: ["hsa-metadata", `hsa-metadata-v${name - 1}`],
    // The ABI byte is the version minus two.
    values: { NAME: name, PREVIOUS: name - 1, ABI_VERSION: name - 2 },
    registry: { owner: "builder", file: "versions.ts", binding: `v${name}`, successor: "runtimeMetadata" },
  }),
  streamer: (name) => ({
    directory: `streamer-${name}`,
    description: `Prints an AMD GPU code object as ${name}`,
    sibling: "streamer-elf",
    dependencies: ["core"],
    values: { NAME: name, BINDING: `${toCamelCase(name)}Streamer` },
    registry: { owner: "preset", file: "plugins.ts", binding: `${toCamelCase(name)}Streamer`, successor: "cHeader" },
  }),
};

const readJson = (tree, path) => JSON.parse(tree.read(path, "utf8"));
const writeJson = (tree, path, value) =>
  tree.write(
    path,
    `${JSON.stringify(value, undefined, 2)}
`,
  );

const toWorkspaceDependencies = (names) => Object.fromEntries(names.map((name) => [`@hsaco/${name}`, "workspace:^"]));

function addDependency(tree, manifestPath, key, directory) {
  const manifest = readJson(tree, manifestPath);
  const entries = Object.entries({ ...manifest[key], ...toWorkspaceDependencies([directory]) });
  entries.sort(([first], [second]) => (first < second ? -1 : 1));
  writeJson(tree, manifestPath, { ...manifest, [key]: Object.fromEntries(entries) });
}

/** Adds the plugin of the package `directory` to the list of built-in plugins, and to the dependencies of its owner. */
function addToRegistry(tree, directory, { owner, file, binding, successor }) {
  addDependency(tree, `packages/${owner}/package.json`, "dependencies", directory);
  const path = `packages/${owner}/src/${file}`;
  const [imports, list] = tree.read(path, "utf8").split(/(?=\nexport const )/);
  if (!list?.includes(successor)) throw new Error(`the list in ${path} no longer has ${successor}`);
  const importStatement = `import { ${binding} } from "@hsaco/${directory}";\n`;
  tree.write(path, imports + importStatement + list.replace(successor, `${binding}, ${successor}`));
}

module.exports.default = function generatePlugin(tree, { kind, name, builtIn }) {
  if ((kind === "version") !== (typeof name === "number"))
    throw new Error("the name of a version must be a number, and that of a streamer must not");
  const { directory, description, sibling, dependencies, values, registry } = KINDS[kind](name);
  const root = `packages/${directory}`;
  if (tree.exists(root)) throw new Error(`${root} exists already`);
  if (!tree.exists(`packages/${sibling}`))
    throw new Error(`version ${name} must be the number after an existing version`);

  writeJson(tree, `${root}/package.json`, {
    ...readJson(tree, `packages/${sibling}/package.json`),
    name: `@hsaco/${directory}`,
    description,
    dependencies: toWorkspaceDependencies(dependencies),
    devDependencies: undefined,
  });
  tree.write(`${root}/tsconfig.build.json`, tree.read(`packages/${sibling}/tsconfig.build.json`));
  // The integration test imports the preset, which may depend on the new package, so it is outside that package.
  const outputPaths = {
    "README.md": `${root}/README.md`,
    "index.ts": `${root}/src/index.ts`,
    "index.test.ts": `${root}/src/index.test.ts`,
    "integration.test.ts": `e2e/standalone/${directory}.test.ts`,
  };
  for (const template of tree.children(`${TEMPLATES}/${kind}`)) {
    const file = template.replace(/\.template$/, "");
    const text = tree.read(`${TEMPLATES}/${kind}/${template}`, "utf8").replace(/%(\w+)%/g, (_, key) => values[key]);
    tree.write(outputPaths[file], text);
  }
  addDependency(tree, "e2e/package.json", "devDependencies", directory);
  if (builtIn) addToRegistry(tree, directory, registry);

  const siblingRow = new RegExp(`^\\| (\\d+) \\| \`${sibling}\` .*\n`, "m");
  tree.write(
    ARCHITECTURE,
    tree.read(ARCHITECTURE, "utf8").replace(siblingRow, `$&| $1 | \`${directory}\` | ${description} |\n`),
  );
  const sourceFiles = tree.listChanges().flatMap(({ path }) => (path.endsWith(".ts") ? path : []));
  const command = `pnpm install --no-frozen-lockfile --ignore-scripts && oxfmt ${sourceFiles.join(" ")}`;
  return () => execSync(command, { cwd: tree.root, stdio: "inherit" });
};
