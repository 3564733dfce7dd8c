export { assemble, assemblyFrontend, disassembleByteList, listEncodings } from "./frontend.ts";
export type { AssemblyContext, AssemblyOptions } from "./options.ts";
