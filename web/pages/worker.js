// Runs in a Web Worker, and answers the requests of background.js.
import { ask, EngineError, loadEngine } from "../engine/engine.js";

addEventListener("message", async ({ data: { id, wasmUrl, name, fields } }) => {
  try {
    await loadEngine(wasmUrl);
    postMessage({ id, reply: ask(name, fields) });
  } catch (error) {
    postMessage(error instanceof EngineError ? { id, refusal: error.reason } : { id, failure: String(error) });
  }
});
