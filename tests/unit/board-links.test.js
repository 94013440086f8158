// Writing a board as a URL fragment, and reading it back.
import "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readBoardLink } from "../../web/classroom/board-link.js";
import { boardFragment } from "../../web/lib/board-fragment.js";

const RULES = "forge.4.1-20.asmd.whole.all.10-60";
const BOARD = { rules: RULES, board: "3,11,5,2=56" };
const LINK = `#${RULES}/3,11,5,2=56/`;

/** @param {string} fragment */
function read(fragment) {
  location.hash = fragment;
  return readBoardLink();
}

test("a link reads back as the board that it was made from, with any number of tiles", () => {
  assert.equal(boardFragment(BOARD), LINK);
  for (const board of ["3,11=33", "3,11,5=38", "3,11,5,2=56", "3,11,5,2,1=57"]) {
    assert.deepEqual(read(boardFragment({ rules: RULES, board })), { rules: RULES, board });
  }
});

test("a link survives what chat programs and typists do to it", () => {
  for (const fragment of [
    `#${encodeURIComponent(LINK.slice(1))}`,
    `${LINK}).`,
    `${LINK}!`,
    `${LINK}?fbclid=IwAR0_x-1&utm_source=a`,
    "#forge-normal/3,11,5,2=56!?fbclid=1",
    "#forge-normal/03,11,5,2=56",
    "#Forge-Normal/3, 11, 5, 2 = 56",
  ]) {
    assert.deepEqual(read(fragment), BOARD, fragment);
  }
});

test("a comma separates thousands only where it cannot separate tiles", () => {
  assert.equal(read("#forge-normal/1,000,5,2=1,007").board, "1000,5,2=1007");
  assert.equal(read("#forge-normal/1,500,2=1,002").board, "1,500,2=1002");
});

test("a link that is cut short, has lost a tile or is malformed has no board", () => {
  for (const fragment of [
    `#${RULES}/3,11,5`,
    `#${RULES}/3,11,5,2=`,
    `#${RULES}/3,11,5,2=5`,
    `#${RULES}/3,11,5,2=56`,
    `#${RULES}/3,11,5=38/`,
    `#${RULES}/3/3,11=33/`,
    `#${RULES}/3,11,5,2=56%201,2=3/`,
    "#%E0%A4%A",
    "#<b>bold</b>/1,2=3/",
    "#year-3/1,2,3=6/",
  ]) {
    assert.equal(read(fragment), null, fragment);
  }
});
