// Finds the built-ins and web APIs in a script that the oldest browsers lack.
import { parseSync, Visitor } from "rolldown/utils";
import { browsersLacking, data, isKnown } from "./support.js";

/** The globals whose type is known from their name. */
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window", globalThis: "Window", self: "Window" };

/** @param {string} feature */
const isUnsupported = (feature) => browsersLacking(feature).length > 0;

/**
 * Proposed features are ignored: their names often match our own, and TypeScript already rejects any that it does not know.
 * @param {import("@mdn/browser-compat-data").Identifier} member
 */
const isStandard = ({ __compat }) => __compat?.status?.standard_track && !__compat.status.experimental;

/**
 * The members of every supported type, by name. Members of other types can only be reached through a feature that is reported anyway.
 * @type {Map<string, string[]>}
 */
const MEMBERS = new Map();
for (const [parent, types] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const type of Object.keys(types).filter((type) => !isUnsupported(`${parent}.${type}`))) {
    for (const member of Object.keys(types[type]).filter((member) => isStandard(types[type][member]))) {
      const name = member.replace(/^(\w+)_event$/, "on$1");
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${parent}.${type}.${member}`]);
    }
  }
}

/** @param {string} name */
const globalNamed = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown);

/**
 * The feature that `owner.name` uses. If the owner's type is unknown, the name is reported only if it is unsupported on
 * every type that has it.
 * @param {string | undefined} owner The name before the dot.
 * @param {string} name
 * @returns {string | undefined}
 */
function memberNamed(owner, name) {
  const type = Object.hasOwn(INSTANCES, owner) ? INSTANCES[owner] : undefined;
  const exact = [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`, `api.${type}.${name}`].find(isKnown);
  const candidates = MEMBERS.get(name) ?? [];
  return exact ?? (type === "Window" ? globalNamed(name) : undefined) ?? (candidates.every(isUnsupported) ? candidates[0] : undefined);
}

/**
 * @param {string} code Minified, so that no local variable has the name of a global.
 * @returns {string[]} Paths in MDN's data.
 */
export function unsupportedInScript(code) {
  const used = [];
  // The visitor reports property names as identifiers too. This set keeps them from being taken for globals.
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
  // The build cannot rewrite a lookbehind. It only moves the pattern into a string, so the text is searched.
  if (/\(\?<[=!]/.test(code)) used.push("javascript.regular_expressions.lookbehind_assertion");
  return [...new Set(used)].filter((feature) => feature && isUnsupported(feature));
}
