/**
 * Runs in a page, and makes its visitor one who has played both games, and so is not led through a first move.
 * Nothing is stored, so that a test still sees only what the page itself saved.
 */
export function poseAsReturning() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return / slot played \w+$/.test(key) ? '{"version":5,"value":true}' : getItem.call(this, key);
  };
}
