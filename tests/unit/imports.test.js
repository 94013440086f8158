// The shape of web/: imports run down through its layers, pages are independent, and there is no circle.
// Static and dynamic imports both count. A type named in a JSDoc comment does not, since it loads nothing.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import { parseSync, Visitor } from "rolldown/utils";

const WEB = join(import.meta.dirname, "../../web");

/** The folders of web/, lowest layer first. Folders in the same layer may not import each other. */
const LAYERS = [["lib"], ["engine"], ["ui"], ["progress"], ["play"], ["result"], ["games"], ["classroom", "moving"], ["pages"]];

/**
 * @param {string} path Inside web/.
 * @returns {string[]} The files of web/ that it imports.
 */
function importsOf(path) {
  const specifiers = [];
  const note = ({ source }) => specifiers.push(source?.value);
  const visitor = new Visitor({ ImportDeclaration: note, ImportExpression: note, ExportNamedDeclaration: note, ExportAllDeclaration: note });
  visitor.visit(parseSync(path, readFileSync(join(WEB, path), "utf8")).program);
  return specifiers.filter((specifier) => specifier?.startsWith(".")).map((specifier) => posix.join(posix.dirname(path), specifier));
}

const scripts = readdirSync(WEB, { recursive: true })
  .filter((path) => path.endsWith(".js"))
  .map((path) => path.replaceAll(sep, "/"));
const graph = new Map(scripts.map((path) => [path, importsOf(path)]));

/** @param {(from: string, to: string) => boolean} isForbidden */
const importsWhere = (isForbidden) => [...graph].flatMap(([from, imports]) => imports.filter((to) => isForbidden(from, to)).map((to) => `${from} imports ${to}`));

/** @param {string} path */
const folderOf = (path) => path.split("/")[0];

/** @param {string} path */
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

/** @param {string} path A page is a folder of web/pages, or a single file there. */
const pageOf = (path) => (folderOf(path) === "pages" ? path.split("/")[1] : undefined);

test("every script belongs to a layer", () => {
  assert.deepEqual(scripts.filter((path) => layerOf(path) < 0), []);
});

test("a script imports only from its own folder and from lower layers", () => {
  assert.deepEqual(importsWhere((from, to) => folderOf(from) !== folderOf(to) && layerOf(to) >= layerOf(from)), []);
});

test("no page imports another page's scripts", () => {
  assert.deepEqual(importsWhere((from, to) => pageOf(from) && pageOf(to) && pageOf(from) !== pageOf(to)), []);
});

test("imports form no circle", () => {
  const circles = [];
  const visited = new Set();
  /**
   * @param {string} path
   * @param {string[]} importers The chain of imports that led to `path`.
   */
  function visit(path, importers) {
    if (importers.includes(path)) circles.push([...importers.slice(importers.indexOf(path)), path].join(" → "));
    if (visited.has(path)) return;
    visited.add(path);
    for (const imported of graph.get(path) ?? []) visit(imported, [...importers, path]);
  }
  for (const path of scripts) visit(path, []);
  assert.deepEqual(circles, []);
});
