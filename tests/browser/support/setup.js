// Runs once before all tests.
import { compile, STANDARD_CONFIG, standardSite } from "./site.js";

export default function setup() {
  compile();
  standardSite.clear().build({ files: { "sumsmith.toml": STANDARD_CONFIG } });
}
