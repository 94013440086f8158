// The facts of this build. A service worker must sit at the site's root; its code is with the other scripts.
self.build = {
  assetHash: {{ asset_hash | tojson }},
  assetFiles: {{ asset_files | tojson }},
  files: {{ (["", "manifest.webmanifest", "recover.js"] + tool_paths + (nav | map(attribute="path") | list) + ([site.logo] if site.logo else [])) | list | tojson }},
  firstDay: {{ site.start | tojson }},
  lastDay: {{ site.last | tojson }},
  // Not read: new settings change this file, which makes browsers fetch the pages again.
  settings: {{ [site.title, site.seed, rulesets] | tojson }},
};
importScripts(`assets/${self.build.assetHash}/js/service-worker.js`);
