import { writeFileSync } from "node:fs";
import { formatBundledLicenses } from "../../tools/bundle-licenses.mjs";
import { generateEmptyPageModule } from "./page/build.mjs";

const moduleIds = [];
writeFileSync(new URL("dist/empty-page.js", import.meta.url), await generateEmptyPageModule(moduleIds));
writeFileSync(new URL("dist/THIRD-PARTY-LICENSES.md", import.meta.url), formatBundledLicenses(moduleIds));
