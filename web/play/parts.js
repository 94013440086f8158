// For themes that name this file. The built-in scripts import from ui/.
export * from "../ui/controls.js";
export * from "../ui/dialogs.js";
export * from "../ui/lines.js";
export * from "../ui/operators.js";
export * from "../ui/pictures.js";
