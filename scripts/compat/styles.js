// Finds what the oldest browsers lack in a style sheet.
import { parse, walk } from "css-tree";
import { browsersLacking, isKnown } from "./support.js";

const FUNCTION_PARENTS = ["css.types", ...["color", "gradient", "image", "basic-shape", "easing-function", "transform-function"].map((type) => `css.types.${type}`)];

/** Units that MDN lists as families. */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  ...["dynamic", "large", "small"].map((size) => [new RegExp(`^${size[0]}v`), `viewport_percentage_units_${size}`]),
];

/**
 * @param {import("css-tree").CssNode} node
 * @param {string | undefined} property The property of the declaration that contains the node.
 * @returns {string | undefined} Its path in MDN's data.
 */
function featureOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.media.${node.name}`;
    case "FeatureRange":
      return node.kind === "media" ? "css.at-rules.media.range_syntax" : undefined;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "NestingSelector":
      return "css.selectors.nesting";
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return `css.properties.${property}.${node.name}`;
    case "Function":
      return [...FUNCTION_PARENTS, `css.properties.${property}`].map((parent) => `${parent}.${node.name}`).find(isKnown);
    case "Dimension":
      return `css.types.length.${UNIT_FAMILIES.find(([family]) => family.test(node.unit))?.[1] ?? node.unit}`;
    default:
      return undefined;
  }
}

/**
 * Rules inside a positive `@supports` are assumed to be guarded by it, and are skipped.
 * @param {string} code
 * @returns {string[]} Paths in MDN's data.
 */
export function unsupportedInStyles(code) {
  const unsupported = new Set();
  walk(parse(code, { parseCustomProperty: true }), function (node) {
    const isGuard = node.type === "Atrule" && node.name === "supports" && node.prelude.children.first.children.first.name !== "not";
    const isSupportsCondition = this.atrule?.name === "supports" && this.atrulePrelude;
    if (isGuard || isSupportsCondition) return walk.skip;
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    const feature = featureOf(node, property);
    if (!feature || property?.startsWith("-webkit-")) return undefined;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => this.block?.children.some((other) => other.property === prefix + property));
    if (browsersLacking(feature, prefixes).length > 0) unsupported.add(feature);
    return undefined;
  });
  return [...unsupported];
}
