// The queue that keeps a player's input in order until the game is ready for it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createInputQueue } from "../../web/play/input-queue.js";

test("an action that is run by a queued action does not go behind the rest", async () => {
  const [queue, played] = [createInputQueue(), []];
  const resumed = queue.pauseUntil(Promise.resolve());
  queue.run(() => queue.run(() => played.push("first")));
  queue.run(() => played.push("second"));
  assert.deepEqual(played, []);
  await resumed;
  assert.deepEqual(played, ["first", "second"]);
});

test("actions wait for every pause, and are played even if a pause ends in failure", async () => {
  const [queue, played] = [createInputQueue(), []];
  let fail;
  const longer = queue.pauseUntil(new Promise((_, reject) => (fail = reject)));
  queue.run(() => played.push("move"));
  await queue.pauseUntil(Promise.resolve());
  assert.deepEqual(played, []);
  fail(new Error("offline"));
  await assert.rejects(longer, /offline/);
  assert.deepEqual(played, ["move"]);
});
