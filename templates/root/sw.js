// The facts of this build. A service worker must sit at the site's root; its code is with the other scripts.
self.build = {
  assetHash: {{ asset_hash | tojson }},
  assetFiles: {{ asset_files | tojson }},
  files: {{ (["", "manifest.webmanifest", "recover.js"] + tool_paths + (nav | map(attribute="path") | list) + ([site.logo, site.logo_dark] | select | list)) | list | tojson }},
  firstDay: {{ site.start | tojson }},
  lastDay: {{ site.last | tojson }},
  // Any edit to the site changes this, and so this file, which makes browsers store the site again.
  pagesHash: {{ pages_hash | tojson }},
  monthHashes: {{ month_hashes | tojson }},
};
importScripts(`assets/${self.build.assetHash}/js/service-worker.js`);
