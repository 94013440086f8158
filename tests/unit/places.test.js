import assert from "node:assert/strict";
import { test } from "node:test";
import { placesOf } from "../../web/lib/places.js";

test("equal values each get a place of their own, and a value that is missing gets none", () => {
  assert.deepEqual(placesOf(["2", "6", "2", "2", "9"], ["2", null, "6", "2"]), [0, 2, 3]);
});
