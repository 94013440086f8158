/**
 * Features that are shipped although some of the oldest browsers lack them, each with what happens in those browsers.
 * A feature is a path in MDN's data, and includes its sub-features. With `file`, it is allowed only in that file.
 * @type {{features: string[], file?: string, reason: string}[]}
 */
export const ALLOWED = [
  { features: ["api.Navigator.share"], file: "shared.js", reason: "The text is copied instead." },
  {
    features: ["api.Document.fullscreenEnabled", "api.Document.fullscreenElement", "api.Document.exitFullscreen", "api.Element.requestFullscreen"],
    file: "projector/page.js",
    reason: "The button is hidden.",
  },
  { features: ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"], file: "projector/page.js", reason: "The screen sleeps as it usually does." },
  { features: ["api.RTCIceCandidate.address"], reason: "A false match: our own objects have an `address`." },
  { features: ["javascript.builtins.Iterator.chunks"], file: "backup.js", reason: "A false match: pako's streams have `chunks`." },

  { features: ["css.at-rules.media.scripting"], reason: "With scripts off, empty figures stay on show." },
  { features: ["css.at-rules.page"], reason: "Paper has the browser's own margins." },
  { features: ["css.properties.break-after.avoid"], file: "sheet.css", reason: "The headings that use it start a page, or are in a block that is never split." },
  { features: ["css.properties.cursor", "css.properties.resize"], reason: "iOS has no pointer to change." },
  { features: ["css.properties.forced-color-adjust"], reason: "Safari forces no colours." },
  { features: ["css.properties.print-color-adjust.exact", "css.properties.text-decoration.wavy"], reason: "The build adds the prefixed property." },
  { features: ["css.properties.scrollbar-width"], reason: "The scroll bar has its usual width." },
  { features: ["css.properties.text-wrap"], reason: "Lines are less even." },
  { features: ["css.properties.zoom"], file: "worksheet.css", reason: "The preview is at full size." },
  { features: ["css.properties.zoom"], file: "sheet.css", reason: "It is meant for WebKit alone, which has it." },

  ...Object.entries({
    "day-print.css": "Each level starts a page.",
    "example.css": "An example board is a plain quotation.",
    "game-page.css": "The heading moves as it is filled, and an offer sits beside the date.",
    "practice.css": "The heading moves as it is filled.",
    "projector.css": "A message sits at the top of the screen.",
    "result.css": "A long run takes a third row.",
    "game.css": "A day's note can push the last buttons below a phone's screen.",
    "homework.css": "The heading is less compact, and a report prints with the page around it.",
    "hooks.css": "The scene shrinks for the footer as well as for a day's note.",
    "set.css": "The level's tab repeats the total, and a board's buttons stay until the next board.",
    "sheet.css": "The target of six tiles takes a line of its own.",
    "guide.css": "The guide gives the keys for an expression.",
    "worksheet.css": "A chosen option has a border in place of a fill.",
  }).map(([file, reason]) => ({ features: ["css.selectors.has"], file, reason })),
];
