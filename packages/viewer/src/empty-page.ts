import { buildPage } from "../page/build.mjs";

// The package build replaces this module with one that holds the page's text, so users need no bundler.
export const loadEmptyPage: () => Promise<string> = buildPage;
