import { expect, test } from "vitest";
import type { Pass } from "@hsaco/core";
import { Random } from "@hsaco/testing/random";
import { sortPasses } from "./pass-order.ts";

type Position = Pick<Pass, "before" | "after">;

function sortNames(positions: Record<string, Position>): string {
  const entries = Object.entries<Position>({ a: {}, b: {}, "propagate-resources": {}, ...positions });
  const passes = sortPasses(entries.map(([name, position]): Pass => ({ kind: "pass", name, run() {}, ...position })));
  return passes.map(({ name }) => name.replace("propagate-resources", "R")).join(" ");
}

test.each<[Record<string, Position>, string]>([
  [{ x: {}, y: {} }, "a b x y R"],
  [{ x: { before: "a" }, y: { before: "b" } }, "x a y b R"],
  [{ x: { before: "b" }, y: { before: "b" } }, "a x y b R"],
  [{ x: { after: "a" }, y: { after: "a" }, z: {} }, "a x y b z R"],
  [{ x: { after: "propagate-resources" } }, "a b R x"],
  [{ x: { after: ["a", "b"], before: "propagate-resources" }, y: {} }, "a b x y R"],
  [{ x: { after: "y" }, y: {} }, "a b y x R"],
  [{ x: { before: "y" }, y: { after: "a" } }, "a x y b R"],
  [{ x: { before: "y" }, y: { after: "x" } }, "a x y b R"],
])("%j gives the order %s", (positions, expected) => expect(sortNames(positions)).toBe(expected));

test.each<[Record<string, Position>, string]>([
  [{ x: { after: "b", before: "a" } }, 'cycle: "a" before "b" before "x" before "a"'],
  [{ x: { after: "x" } }, 'cycle: "x" before "x"'],
  [{ x: { before: "propagate-resource" } }, 'did you mean "propagate-resources"'],
])("%j is rejected", (positions, message) => expect(() => sortNames(positions)).toThrow(message));

test("random constraints that one order satisfies are all met", () => {
  const random = new Random(14);
  for (let iteration = 0; iteration < 200; iteration++) {
    const validOrder = ["a", "b", "R"];
    for (const name of ["u", "v", "w", "x"]) validOrder.splice(random.nextInteger(0, validOrder.length), 0, name);
    const constraints = ["u", "v", "w", "x"].map((name) => {
      const index = validOrder.indexOf(name);
      let otherIndex = random.nextInteger(0, validOrder.length - 2);
      if (otherIndex >= index) otherIndex++;
      return { name, anchor: validOrder[otherIndex]!, key: otherIndex < index ? "after" : "before" };
    });
    const positions = constraints.map(({ name, anchor, key }) => [
      name,
      { [key]: anchor.replace("R", "propagate-resources") },
    ]);
    const order = sortNames(Object.fromEntries(positions)).split(" ");
    expect(order.toSorted()).toEqual(validOrder.toSorted());
    expect(order.filter((name) => "abR".includes(name))).toEqual(["a", "b", "R"]);
    for (const { name, anchor, key } of constraints)
      expect(order.indexOf(name) > order.indexOf(anchor)).toBe(key === "after");
  }
});
