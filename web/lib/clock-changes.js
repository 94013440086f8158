// Notices when the passing of time changes something on an open page, such as the date.
import { today } from "./calendar.js";

/**
 * Polls `read`, a function of the current time, and calls back whenever its value changes.
 * @template Value
 * @param {() => Value} read
 * @param {(value: Value) => void} callback
 */
export function onClockChange(read, callback) {
  let known = read();
  const check = () => {
    const value = read();
    if (value !== known) callback((known = value));
  };
  // One timer set for the moment of change would miss sleep, travel and a corrected clock.
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
}

/**
 * Calls back with the new date at each midnight.
 * @param {(date: string) => void} callback
 */
export const onNewDay = (callback) => onClockChange(today, callback);
