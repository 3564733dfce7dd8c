import { expect, test } from "vitest";
import { IdentifierMap } from "./identifier-map.ts";
import { Scanner } from "./scanner.ts";

// "Aa" and "BB" have the same hash.
const ENTRIES = new Map(["Aa", "BB", "AaBB", "vcc", "vcc_lo"].map((identifier, index) => [identifier, index]));

test.each(["Aa", "BB", "BBAa", "C#", "vcc", "vcc_l", "vcc_lo, x", "vcc.l", "vccé", "1", ""])(
  "the lookup of %j agrees with a lookup by string",
  (text) => {
    const [scanner, referenceScanner] = [new Scanner(), new Scanner()];
    scanner.reset(text, 0, text.length);
    referenceScanner.reset(text, 0, text.length);
    expect(new IdentifierMap(ENTRIES).consume(scanner)).toBe(referenceScanner.consumeNamedValue(ENTRIES));
    expect(scanner.position).toBe(referenceScanner.position);
  },
);
