// recover.js imports this file, on pages that hold no game.
export { keepOffline } from "../lib/offline-storage.js";
