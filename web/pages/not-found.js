// The script of the 404 page: redirects when it is clear which page was meant.
import { isDate } from "../lib/calendar.js";
import { site } from "../lib/site.js";

// Some mail programs encode a link's #, which puts its fragment in the path.
const [, page, fragment] = /^(.*?)%23(.*)$/.exec(location.pathname) ?? [];
if (page) location.replace(`${location.origin}${page}#${fragment}`);

// A day past the last built one has no page, but the home page can deal it.
// Most hosts show the first language's 404 page for them all.
const roots = [site.root, ...[...document.querySelectorAll("a")].filter((link) => link.hreflang)];
for (const { pathname } of roots.filter((root) => location.pathname.startsWith(root.pathname))) {
  const date = location.pathname.slice(pathname.length).replace(/\/(index\.html)?$/, "");
  if (isDate(date) && site.last && date > site.last) location.replace(`${pathname}?day=${date}${location.hash}`);
}
