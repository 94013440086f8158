// Finds the built-ins and web APIs in a script that the oldest browsers lack.
import { parseSync, Visitor } from "rolldown/utils";
import { browsersLacking, data, isKnown } from "./support.js";

/** The globals whose type is known from their name. */
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window", globalThis: "Window", self: "Window" };

/** @param {string} feature */
const isLacked = (feature) => browsersLacking(feature).length > 0;

/**
 * Proposals would pass for the theme's own names, and TypeScript refuses those that it does not know.
 * @param {import("@mdn/browser-compat-data").Identifier} member
 */
const isSettled = ({ __compat }) => __compat?.status?.standard_track && !__compat.status.experimental;

/**
 * By name, the members of the types that all the browsers have. The others can be reached only through a lacked feature.
 * @type {Map<string, string[]>}
 */
const MEMBERS = new Map();
for (const [home, types] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const type of Object.keys(types).filter((type) => !isLacked(`${home}.${type}`))) {
    for (const member of Object.keys(types[type]).filter((member) => isSettled(types[type][member]))) {
      const name = member.replace(/^(\w+)_event$/, "on$1");
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${home}.${type}.${member}`]);
    }
  }
}

/** @param {string} name */
const globalNamed = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown);

/**
 * Where the owner's type is unknown, a name is lacked only if it is so on every type that has it.
 * @param {string | undefined} owner The name before the dot.
 * @param {string} name
 * @returns {string | undefined}
 */
function memberNamed(owner, name) {
  const type = Object.hasOwn(INSTANCES, owner) ? INSTANCES[owner] : undefined;
  const exact = [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`, `api.${type}.${name}`].find(isKnown);
  const namesakes = MEMBERS.get(name) ?? [];
  return exact ?? (type === "Window" ? globalNamed(name) : undefined) ?? (namesakes.every(isLacked) ? namesakes[0] : undefined);
}

/**
 * @param {string} code Minified, so that no local variable has the name of a global.
 * @returns {string[]} Paths in MDN's data.
 */
export function lackedInScript(code) {
  const used = [];
  // The visitor comes to a property's name just as it does to a variable's.
  const names = new Set();
  new Visitor({
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      names.add(property);
      if (property.type === "Identifier") used.push(memberNamed(object.name, property.name));
    },
    Property: ({ key, computed }) => computed || names.add(key),
    MethodDefinition: ({ key, computed }) => computed || names.add(key),
    ImportSpecifier: ({ imported }) => names.add(imported),
    ExportSpecifier: ({ exported }) => names.add(exported),
    Identifier: (node) => names.has(node) || used.push(globalNamed(node.name)),
  }).visit(parseSync("script.js", code).program);
  // The build cannot lower it, and only moves it into a string.
  if (/\(\?<[=!]/.test(code)) used.push("javascript.regular_expressions.lookbehind_assertion");
  return [...new Set(used)].filter((feature) => feature && isLacked(feature));
}
