import { setPlayerTimeZone, SITE_URL } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { reminderFile } from "../../web/result/reminder-file.js";

const file = (changes) => reminderFile({ summary: "Play Sums", url: SITE_URL, id: "daily@example.org", now: Date.parse("2027-03-20T08:22:09Z"), ...changes });
const unfolded = (text) => text.replaceAll("\r\n ", "").split("\r\n");

test("a reminder is one daily event with an alarm, which leaves the calendar free", () => {
  assert.deepEqual(unfolded(file()), [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Sumsmith//Daily reminder//EN",
    "BEGIN:VEVENT",
    "UID:daily@example.org",
    "DTSTAMP:20270320T082209Z",
    "DTSTART:20270321T081500",
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "SUMMARY:Play Sums",
    `DESCRIPTION:${SITE_URL}`,
    `URL:${SITE_URL}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "DESCRIPTION:Play Sums",
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
    "",
  ]);
});

test("it starts on the player's own tomorrow, at the same hour even if the clocks change tonight", () => {
  for (const [zone, now, start] of [
    ["America/New_York", "2028-01-01T04:59Z", "20280101T234500"],
    ["Asia/Kathmandu", "2027-03-20T18:20Z", "20270322T000000"],
    ["Europe/Berlin", "2027-03-27T07:05Z", "20270328T080000"],
  ]) {
    setPlayerTimeZone(zone);
    assert.ok(unfolded(file({ now: Date.parse(now) })).includes(`DTSTART:${start}`), zone);
  }
});

test("a title stays text, whatever it holds", () => {
  const lines = unfolded(file({ summary: "a,b;c\\n\r\nEND:VEVENT\rx\u0000y" }));
  assert.ok(lines.includes(String.raw`SUMMARY:a\,b\;c\\n\nEND:VEVENT\nx y`));
  assert.equal(lines.length, unfolded(file()).length);
});

test("a long line is folded at 75 octets, and never inside a character", () => {
  for (let padding = 0; padding < 8; padding++) {
    const summary = "x".repeat(padding) + "é数🔥".repeat(30);
    const text = Buffer.from(file({ summary })).toString();
    assert.ok(text.split("\r\n").every((line) => Buffer.byteLength(line) <= 75));
    assert.ok(unfolded(text).includes(`SUMMARY:${summary}`));
  }
});
