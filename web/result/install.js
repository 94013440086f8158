// The button that installs the site, where the browser allows that.
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";

/**
 * pages/boot.js keeps the `beforeinstallprompt` event here. A browser sends none to a frame, or for a site that is installed.
 * @type {{sumsmithInstallPrompt?: {prompt: () => Promise<unknown>}}}
 */
const page = /** @type {any} */ (globalThis);

const forgetPrompt = () => delete page.sumsmithInstallPrompt;
addEventListener("appinstalled", forgetPrompt);

export const canInstall = () => Boolean(page.sumsmithInstallPrompt);

function install() {
  page.sumsmithInstallPrompt?.prompt().catch(console.warn);
  // An event can prompt only once.
  forgetPrompt();
}

export const installButton = () => button(t("result.install"), install);
