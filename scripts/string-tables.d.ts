// The build writes assets/strings/<area>.js from the strings table, so tsc finds no source for them.
declare module "*.js" {
  const table: Record<string, string | Record<string, string>>;
  export default table;
}
