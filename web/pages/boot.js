// Before the first paint, tells the styles whether to show the game, or the plain boards and the reason.
// A classic script, because modules do not run from file://, and in ES5, so that any browser can be told.
(function () {
  var page = document.documentElement.dataset;
  if (location.protocol === "file:") page.play = "file";
  // This method came with the very versions in scripts/oldest-browsers.js.
  else if (!("toReversed" in [])) page.play = "old";
  else page.play = typeof WebAssembly === "object" ? "ready" : "wasm";

  /** @param {Event} event */
  function noteFailedModule(event) {
    var isModule = event.target instanceof HTMLScriptElement && event.target.type === "module";
    if (isModule && page.play === "ready") page.play = "failed";
  }
  addEventListener("error", noteFailedModule, true);
})();
