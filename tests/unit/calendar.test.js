import { setPlayerTimeZone, setSiteTimeZone, setTime } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, isDate, puzzleNumber, today } from "../../web/lib/calendar.js";
import { dayUrl, monthDates, monthStart } from "../../web/lib/days.js";
import { timestampOf } from "../../web/progress/deadlines.js";

for (const [zone, now, date] of [
  ["America/New_York", "2027-03-15T00:01-04:00", "2027-03-15"],
  ["America/New_York", "2027-11-07T23:30-05:00", "2027-11-07"],
  ["Europe/Rome", "2027-03-20T12:00+01:00", "2027-03-20"],
  ["America/Los_Angeles", "2027-03-20T12:00-07:00", "2027-03-20"],
  ["Pacific/Kiritimati", "2027-03-20T00:00+14:00", "2027-03-20"],
]) {
  test(`for a player in ${zone} at ${now}, today is ${date}`, () => {
    setPlayerTimeZone(zone);
    setTime(now);
    assert.equal(today(), date);
  });
}

test("the site's time zone overrides the player's, unless the browser does not know it", () => {
  setTime("2027-03-20T19:00Z");
  setSiteTimeZone("Pacific/Auckland");
  assert.equal(today(), "2027-03-21");
  setSiteTimeZone("Nowhere/Atlantis");
  assert.equal(today(), "2027-03-20");
});

test("date arithmetic ignores the player's change to summer time", () => {
  setPlayerTimeZone("America/New_York");
  assert.equal(addDays("2027-03-13", 2), "2027-03-15");
  assert.equal(puzzleNumber("2027-03-20"), 20);
  assert.equal(monthStart("2027-03-31", -1), "2027-02-01");
  assert.equal(monthDates("2028-02-01").at(-1), "2028-02-29");
});

test("only a real date in the site's format is a date", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "2027-3-1", "1969-12-31", ""].filter(isDate), ["2028-02-29"]);
});

test("a local time becomes a timestamp, even if summer time skips it", () => {
  assert.equal(timestampOf("2027-03-21", "Asia/Kathmandu"), Date.parse("2027-03-21T00:00+05:45"));
  assert.equal(timestampOf("2027-03-28 02:30", "Europe/Paris"), Date.parse("2027-03-28T03:00+02:00"));
});

test("a day's URL can name a level", () => {
  assert.equal(dayUrl("2027-03-19", "year 3"), "https://example.org/sums/2027-03-19/#year%203");
});
