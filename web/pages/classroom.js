// The script of /classroom/: the line that embeds the game, ready to copy.
import { byId, h, setAttributes, setChildren } from "../lib/dom.js";
import { keepOffline } from "../lib/offline-storage.js";
import { siteUrl } from "../lib/site.js";
import { t } from "../lib/strings.js";

const code = byId("embed-code");

async function copy() {
  let outcome = "copied";
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    getSelection()?.selectAllChildren(code);
    outcome = "selected";
  }
  setChildren(byId("feedback"), h("p", { class: "muted" }, t(`classroom.embed.${outcome}`)));
}

// A site built without `base_url` has a placeholder in the embed code, which is replaced by the real address here.
setChildren(code, code.textContent.replace('src="…/', () => `src="${siteUrl("")}`));
setAttributes(byId("copy"), { hidden: false, onclick: copy });
keepOffline();
