// Ways to come back tomorrow. Each is offered after one win only, and a win has at most one.
import { h, setAttributes, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { canInstall, installButton } from "../../result/install.js";
import { reminderButton } from "../../result/reminder.js";

/** Holds the win at which each offer was made, by the offer's name. */
const OFFERS_SLOT = "offers";

/** In the order in which they are made. `thanks` is the key of what to say once the offer is taken. */
const OFFERS = [
  { name: "reminder", isPossible: () => true, control: reminderButton, thanks: "result.reminder.saved" },
  { name: "install", isPossible: canInstall, control: installButton },
];

/**
 * The offers made on this page and not yet taken, by win. They are shown again whenever that win's result is.
 * @type {Map<string, (typeof OFFERS)[number]>}
 */
const openOffers = new Map();

/** @param {string} win */
function makeOffer(win) {
  const made = { ...loadSlot(OFFERS_SLOT) };
  const offer = OFFERS.find(({ name, isPossible }) => !made[name] && isPossible());
  if (!offer || Object.values(made).includes(win)) return;
  saveSlot(OFFERS_SLOT, { ...made, [offer.name]: win });
  openOffers.set(win, offer);
}

/**
 * The button of a win's offer, if the win has one.
 * @param {string} win The date and the level.
 * @param {HTMLElement} feedback
 */
export function returnOffer(win, feedback) {
  makeOffer(win);
  const offer = openOffers.get(win);
  if (!offer?.isPossible()) return false;
  const control = offer.control();
  const onclick = () => {
    openOffers.delete(win);
    setChildren(feedback, offer.thanks && h("p", { class: "muted" }, t(offer.thanks)));
    control.closest(".result")?.querySelector("h2")?.focus({ preventScroll: true });
    control.remove();
  };
  return setAttributes(control, { class: "button quiet return-offer", onclick });
}
