// A classic script, because modules do not run from file://. Before the first paint it tells the
// styles whether to show the game, or the plain boards and the reason.
{
  const page = document.documentElement.dataset;
  if (location.protocol === "file:") page.play = "file";
  else page.play = typeof WebAssembly === "object" ? "ready" : "wasm";

  /** @param {Event} event */
  const noteFailedModule = ({ target }) => {
    const isModule = target instanceof HTMLScriptElement && target.type === "module";
    if (isModule && page.play === "ready") page.play = "failed";
  };
  addEventListener("error", noteFailedModule, true);
}
