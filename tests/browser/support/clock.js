/**
 * Runs in a page, and stops its date at `time`. For where Playwright's clock will not do: in Firefox and WebKit,
 * and when measuring, because it also replaces `performance`.
 */
export function fixClock(time) {
  const now = Date.parse(time);
  window.Date = class extends Date {
    static now = () => now;

    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now]));
    }
  };
}
