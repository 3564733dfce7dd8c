// Rewrites the coverage in docs/emulator-instructions.md: npm run ts -- tools/record/emulator-instructions-page.ts
import { readFileSync, writeFileSync } from "node:fs";
import { COVERAGE_PAGE, formatCoverage } from "./emulator-coverage.ts";

const pageUrl = new URL(`../../${COVERAGE_PAGE}`, import.meta.url);
const coverage = await formatCoverage();
writeFileSync(
  pageUrl,
  readFileSync(pageUrl, "utf8").replace(/^\| Family [^]*?^Missing in at least one family: .*\n/m, () => coverage),
);
