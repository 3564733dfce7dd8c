/** New values by key. An undefined or empty value removes the key. */
export type StateChanges = Readonly<Record<string, string | number | undefined>>;

/** Browsers reject more than about 200 history updates in 10 seconds, which a held arrow key would exceed. */
const MIN_WRITE_INTERVAL_MS = 100;

const readParameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The state of the view, which is kept in the fragment of the URL, so that Reload, Back and links restore it. */
export class ViewState {
  #parameters = readParameters();
  #lastWriteTime = -Infinity;
  #pendingWrite: ReturnType<typeof setTimeout> | undefined;

  /** `onNavigate` must render the page from the state. */
  constructor(private readonly onNavigate: () => void) {
    addEventListener("popstate", () => {
      this.#cancelPendingWrite();
      this.#parameters = readParameters();
      onNavigate();
    });
  }

  get(key: string): string | undefined {
    return this.#parameters.get(key) ?? undefined;
  }

  /** Returns the changes that remove every key that starts with `prefix`. */
  createReset(prefix: string): StateChanges {
    const keys = [...this.#parameters.keys()].filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key, undefined]));
  }

  /** Records `changes`, which the page already shows, in the current history entry. */
  replace(changes: StateChanges): void {
    if (!this.#apply(changes) || this.#pendingWrite !== undefined) return;
    const delayMs = this.#lastWriteTime + MIN_WRITE_INTERVAL_MS - performance.now();
    if (delayMs > 0) this.#pendingWrite = setTimeout(() => this.#write("replaceState"), delayMs);
    else this.#write("replaceState");
  }

  /** Records `changes`, which the page already shows, in a new history entry. */
  push(changes: StateChanges): void {
    if (this.#pendingWrite !== undefined) this.#write("replaceState");
    if (this.#apply(changes)) this.#write("pushState");
  }

  /** Records `changes` in a new history entry, and renders the page again. */
  navigate(changes: StateChanges): void {
    this.push(changes);
    this.onNavigate();
  }

  /** Returns whether any value has changed. */
  #apply(changes: StateChanges): boolean {
    const oldFragment = String(this.#parameters);
    for (const [key, value = ""] of Object.entries(changes)) {
      if (value === "") this.#parameters.delete(key);
      else this.#parameters.set(key, String(value));
    }
    return String(this.#parameters) !== oldFragment;
  }

  #cancelPendingWrite(): void {
    clearTimeout(this.#pendingWrite);
    this.#pendingWrite = undefined;
  }

  #write(method: "pushState" | "replaceState"): void {
    this.#cancelPendingWrite();
    this.#lastWriteTime = performance.now();
    history[method](null, "", `#${String(this.#parameters)}`);
  }
}
