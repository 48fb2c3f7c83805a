import { expect, test } from "@playwright/test";
import { equal, fromTyped, parseJson, partAt, toJson, toTyped } from "./value";

test("JSON comes back as it was written", () => {
  for (const text of [
    "[2,2.0,-0.0,0.1,1e+21,1e-7,100000000000000000000.0]",
    "[9007199254740993,-9223372036854775808,0.12345678901234567890]",
    String.raw`{"a":"2.0 \" 9007199254740993","b\\":2.50}`,
    `{"__proto__":{"constructor":1.0}}`,
  ]) {
    expect(toJson(parseJson(text))).toBe(text);
  }
});

test("2 is not 2.0, and no name is inherited", () => {
  expect(equal(parseJson("[2.0]"), parseJson("[2.0]"))).toBe(true);
  expect(equal(parseJson("[2.0]"), parseJson("[2]"))).toBe(false);
  expect(partAt(parseJson("{}"), "constructor")).toBeUndefined();
  expect(partAt(parseJson(`{"points":[{"x":3}]}`), "points[0].x")).toBe(3);
});

test("typed text reads back as the same value", () => {
  for (const value of ["bay 2", "12", "true", "", "two\nlines", "1.2.3", "01.5", 12, true, null, [1, "a"]]) {
    expect(fromTyped(toTyped(value))).toEqual(value);
  }
  expect(toTyped("bay 2")).toBe("bay 2");
});
