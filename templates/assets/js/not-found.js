// The script of the 404 page. A day past the last built one has no page, but the home page can deal it.
import { dayUrl } from "./days.js";
import { isDate } from "./progress/summary.js";
import { site } from "./site.js";

const date = location.pathname.slice(site.root.pathname.length).replace(/\/(index\.html)?$/, "");
if (isDate(date) && site.last && date > site.last) location.replace(dayUrl(date) + location.hash);
