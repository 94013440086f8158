// The facts of this build. A service worker must sit at the site's root; its code is with the other scripts.
self.build = {
  assets: {{ assets | tojson }},
  assetFiles: {{ asset_files | tojson }},
  language: {{ site.language | tojson }},
  // What to store besides the assets, the boards and the pages in offline/pages.json.
  files: {{ (["manifest.webmanifest", "recover.js"] + ([site.logo, site.logo_dark] | select | list)) | list | tojson }},
  firstDay: {{ site.start | tojson }},
  lastDay: {{ site.last | tojson }},
  // Any edit to the site changes this hash, and so this file, which makes browsers store the site again.
  pagesHash: {{ pages_hash | tojson }},
  monthHashes: {{ month_hashes | tojson }},
};
importScripts(`${self.build.assets}js/service-worker.js`);
