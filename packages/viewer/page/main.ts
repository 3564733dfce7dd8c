import { DATA_ELEMENT_ID } from "../src/report-data.ts";
import { App } from "./app.ts";
import { getElement } from "./dom.ts";
import { focusView } from "./focus.ts";
import { SHOW_CODE_ID } from "./kernel-details.ts";

const app = new App();

function bindFileInput(inputId: string, buttonIds: readonly string[], action: (files: File[]) => unknown): void {
  const input = getElement<HTMLInputElement>(inputId);
  for (const id of buttonIds) getElement(id).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = Array.from(input.files!);
    // Without this, selecting the same file again after a rebuild would fire no event.
    input.value = "";
    if (files.length > 0) action(files);
  });
}

function showCode(): void {
  app.currentView?.showSelectedCode();
  focusView();
}

bindFileInput("open-files", ["open", "choose"], (files) => app.openFiles(files));
bindFileInput("compare-file", ["compare"], ([file]) => app.compareWithFile(file!));
getElement("show-incomplete").addEventListener("click", () => app.currentView?.showReadDiagnostics());
getElement("panel").addEventListener("click", ({ target }) => (target as Element).id === SHOW_CODE_ID && showCode());

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("is-dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("is-dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("is-dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void app.openFiles(Array.from(event.dataTransfer.files));
});

addEventListener("keydown", (event) => {
  const search = document.querySelector<HTMLInputElement>("#search");
  if (event.ctrlKey || event.metaKey || event.altKey || !search || event.target === search) return;
  if (event.key === "/") {
    search.focus();
    search.select();
  } else if (event.key === "c" && !app.currentView?.isCodeShown) showCode();
  else return;
  event.preventDefault();
});

void app.openEmbeddedReport(getElement(DATA_ELEMENT_ID).textContent);
