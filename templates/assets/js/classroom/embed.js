// What /embed/ adds to the daily game: its way out of the frame leads to the level being played.
import { byId, set } from "../dom.js";
import { siteUrl } from "../site.js";

const followLevel = () => set(byId("way-out"), { href: siteUrl(location.hash) });

addEventListener("hashchange", followLevel);
followLevel();
