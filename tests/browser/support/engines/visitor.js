// What a player sees and does, in any engine.
import { expect } from "@playwright/test";
import { forgeMoves } from "../solutions.js";

/**
 * All that an engine must provide.
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {() => Promise<unknown>} enterFrame Until the next `goto`, the rest act inside the page's frame.
 * @property {(script: Function, ...args: unknown[]) => Promise<any>} run Calls a function in the page.
 * @property {(script: Function, ...args: unknown[]) => Promise<object | null>} find The same, for one that returns an element.
 * @property {(element: object, count: number) => Promise<unknown>} click With the real pointer.
 * @property {(keys: string[]) => Promise<unknown>} press Holds real keys down together, and lets go.
 * @property {() => Promise<unknown>} close
 */

export const PIECES = ':is([aria-label="Ingots"], [aria-label="Tiles"]) button:not([aria-hidden])';

const OFTEN = { intervals: [20, 50, 100] };

/** Runs in a page. The element, once it is enabled and still, and a click on its middle would reach it. */
async function clickable(selector, name, position) {
  const wordsOf = (element) => [...element.childNodes].filter((part) => !part.matches?.("[aria-hidden]")).map((part) => part.textContent).join("");
  const isNamed = (element) => name === null || (element.getAttribute("aria-label") ?? wordsOf(element).trim()) === name;
  const scope = document.querySelector("dialog[open]") ?? document;
  const element = [...scope.querySelectorAll(selector)].filter((found) => found.getClientRects().length > 0 && isNamed(found))[position];
  if (!element || element.matches(':disabled, [aria-disabled="true"]')) return null;
  // A piece that waits for its turn to drop in is still, but will not stay so.
  const willMove = ({ effect }) => effect.target.contains(element) && effect.getKeyframes().some(({ translate }) => translate);
  if (document.getAnimations().some((animation) => animation.playState === "running" && willMove(animation))) return null;
  element.scrollIntoView({ block: "nearest" });
  const before = element.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const { x, y, width, height } = element.getBoundingClientRect();
  const isStill = x === before.x && y === before.y;
  return isStill && element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? element : null;
}

/** Runs first in every page, and keeps what goes wrong there. */
export function noteFaults() {
  const faults = (window.faults = []);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => faults.push(`${violatedDirective}: ${blockedURI}`));
}

export class Visitor {
  /** @param {Tab} tab */
  constructor(tab, root) {
    this.tab = tab;
    this.root = root;
  }

  /** Loads an address afresh. It may be relative to the site's root. */
  async open(address) {
    await this.expectNoFaults();
    await this.tab.goto("about:blank");
    await this.tab.goto(new URL(address, this.root).href);
  }

  async reload() {
    await this.expectNoFaults();
    await this.tab.reload();
  }

  async expectNoFaults() {
    expect(await this.tab.run(() => window.faults ?? [])).toEqual([]);
  }

  /** Expects something of what a function returns in the page, sooner or later. */
  poll(script, ...args) {
    return expect.poll(() => this.tab.run(script, ...args), OFTEN);
  }

  expectText(text) {
    return this.poll(() => document.body.innerText).toContain(text);
  }

  expectPieces(values) {
    return this.poll((selector) => [...document.querySelectorAll(selector)].map((piece) => Number(piece.textContent)), PIECES).toEqual(values);
  }

  async click(selector, { name = null, position = 0, count = 1 } = {}) {
    let element;
    const find = async () => (element = await this.tab.find(clickable, selector, name, position));
    await expect.poll(find, { ...OFTEN, message: `${name ?? selector} can be clicked` }).not.toBeNull();
    await this.tab.click(element, count);
  }

  /** Clicks buttons by their names, one after another. */
  async press(...names) {
    for (const name of names) await this.click("button", { name });
  }

  async type(keys) {
    for (const key of keys) await this.tab.press([key]);
  }

  async forgeByMouse(board) {
    await this.expectPieces(board.tiles);
    for (const { first, name, second } of forgeMoves(board)) {
      await this.click(PIECES, { position: first });
      await this.press(name);
      await this.click(PIECES, { position: second });
    }
  }

  async typeAnswer(text) {
    await this.click("textarea", { name: "Your answer" });
    await this.type(text);
  }

  async solve({ solution }) {
    await this.typeAnswer([...solution, "Enter"]);
    await this.expectText("Reached in one try");
  }

  /** What the clipboard holds, as another page would get it. */
  async paste() {
    await this.open("data:text/html,<textarea></textarea>");
    await this.click("textarea");
    await this.tab.press(["Control", "v"]);
    const pasted = () => document.querySelector("textarea").value;
    await this.poll(pasted).not.toBe("");
    return this.tab.run(pasted);
  }
}
