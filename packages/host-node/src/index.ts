export { readDescriptor } from "./descriptor-io.ts";
export { convertSystemError } from "./file-errors.ts";
export { loadPlugins } from "./load-plugins.ts";
export { nodeHost } from "./node-host.ts";
export { FileWriter } from "./write-file.ts";
