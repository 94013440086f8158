// Before the first paint, tells the styles whether to show the game, or the plain boards and the reason.
// This is a classic script because modules do not run from file://, and is in ES5 so that it runs in any browser.
(function () {
  var page = document.documentElement.dataset;
  if (location.protocol === "file:") page.play = "file";
  // `toReversed` first shipped in the same browser versions that scripts/oldest-browsers.js lists.
  else if (!("toReversed" in [])) page.play = "old";
  else page.play = typeof WebAssembly === "object" ? "ready" : "wasm";

  /** @param {Event} event */
  function noteFailedModule(event) {
    var isModule = event.target instanceof HTMLScriptElement && event.target.type === "module";
    if (isModule && page.play === "ready") page.play = "failed";
  }
  addEventListener("error", noteFailedModule, true);

  // The browser may offer to install the site at any time. result/install.js makes that offer after a win instead.
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    /** @type {any} */ (window).sumsmithInstallPrompt = event;
  });
})();
