// The script of /classroom/: the line that embeds the game, ready to copy.
import { byId, fill, h, set } from "../lib/dom.js";
import { keepOffline } from "../lib/offline-storage.js";
import { siteUrl } from "../lib/site.js";
import { t } from "../classroom/descriptions.js";

const code = byId("embed-code");

async function copy() {
  let outcome = "copied";
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    getSelection()?.selectAllChildren(code);
    outcome = "selected";
  }
  fill(byId("feedback"), h("p", { class: "muted" }, t(`classroom.embed.${outcome}`)));
}

// A site built with no base_url learns its address only here.
fill(code, code.textContent.replace('src="…/', () => `src="${siteUrl("")}`));
set(byId("copy"), { hidden: false, onclick: copy });
keepOffline();
