// The script of /classroom/: the line that embeds the game, ready to copy.
import { byId, fill, h, set } from "../dom.js";
import { keepOffline } from "../offline.js";
import { siteUrl } from "../site.js";
import { t } from "./words.js";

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
