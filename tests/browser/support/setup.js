// Runs once before all tests.
import { addBackupScript } from "./lifetime.js";
import { compile, STANDARD_CONFIG, standardSite } from "./site.js";

export default async function setup() {
  compile();
  standardSite.clear().build({ files: { "sumsmith.toml": STANDARD_CONFIG } });
  await addBackupScript(standardSite);
}
