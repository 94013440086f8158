// Loads the wasm that decides every rule, and passes requests to it. Uses no DOM, so a worker can import it.
import { assetUrl, download } from "../lib/download.js";

/** @typedef {"+" | "-" | "*" | "/"} Operator */
/** @typedef {{key: string, args: Record<string, string>}} Message A key of the strings table. */
/** @typedef {{left: string, op: Operator, right: string, result: string}} Step */
/** @typedef {{expression: string, steps: Step[], postfix: string[]}} Solution */
/** @typedef {{level: number, message: Message, values: string[]}} Hint Level 0 is the way out of a dead end. */

/**
 * @typedef {object} Verdict
 * @property {string} verdict
 * @property {Message} message
 * @property {[number, number] | null} span
 * @property {number | null} line The one at fault, in working of several.
 * @property {number | null} points What a legal answer would earn, under nearest scoring.
 */

/**
 * A game's own part of the engine leaves out what only the classroom needs: the task, bands, step results, tile count and ranges.
 * @typedef {object} Rules
 * @property {string} game
 * @property {Operator[]} operators
 * @property {string} stepResults
 * @property {boolean} useAll
 * @property {number} tileCount
 * @property {[number, number]} tileRange
 * @property {[number, number]} targetRange
 * @property {"exact" | "nearest"} scoring
 * @property {{distance: number, points: number}[]} bands Empty under exact scoring.
 * @property {number | null} timeLimit In seconds.
 * @property {Message[]} summary
 * @property {{operatorList: Message | null, sentences: Message[]}} task The list, if there is one, is the sentences' `{operators}`.
 */

/** @typedef {{kind: "fused" | "forged", step: Step, left: number, right: number, at: number}} Fusion */
/** @typedef {{kind: "refused", op: Operator, message: Message}} Refusal */
/** @typedef {Fusion | Refusal | {kind: "none" | "chosen" | "other" | "undone" | "skipped" | "hint"}} ForgeEvent */
/** @typedef {{board: string, outcome: "forged" | "skipped", own: Solution | null, solution: Solution | null}} PlayedBoard */

/**
 * What a round under a clock or nearest scoring came to. Each part is null where the ruleset lacks it.
 * @typedef {object} RoundScore
 * @property {number | null} points
 * @property {number | null} seconds The time taken. Null also with the clock switched off.
 * @property {"standard" | "doubled" | "off" | null} clock
 */

/**
 * What every game's view has.
 * @typedef {object} Standing
 * @property {{hints: number, routeShown: boolean}} help
 * @property {number} reached How far the moves have got. No move lowers it.
 * @property {[board: string, answer: string][]} answers The boards solved in this go.
 * @property {number} stars
 * @property {Message[]} starReasons
 * @property {number} bestStars
 * @property {boolean} lookingCosts Whether seeing a solution could cost stars.
 * @property {boolean} canGoBack Whether this is a replay of a win.
 * @property {boolean} canResume Whether a replay waits behind this win.
 * @property {Hint | null} hint
 * @property {number} hintCost In stars.
 */

/** @typedef {Standing & Run} ForgeView */
/** @typedef {Standing & Opening & Attempt} ReachView */

/**
 * @typedef {object} Run
 * @property {"playing" | "won" | "lost"} phase
 * @property {number} index
 * @property {number} forged
 * @property {number} goal
 * @property {number} scrap Tokens left.
 * @property {number} tokens
 * @property {number | string} target
 * @property {number} rating
 * @property {string[]} ingots
 * @property {number[]} picked The places of up to two ingots.
 * @property {Operator | null} armed
 * @property {Operator[]} operators
 * @property {boolean} canUndo
 * @property {boolean} deadEnd
 * @property {number} skipCost In stars.
 * @property {string} hand The taps to send again, before the next.
 * @property {string[]} made The moves that the taps made.
 * @property {ForgeEvent} event What the last tap did.
 * @property {PlayedBoard[]} boards
 */

/**
 * A board of Reach before any move.
 * @typedef {object} Opening
 * @property {"covered" | "playing" | "solved" | "near" | "given-up"} phase
 * @property {string[]} tiles
 * @property {number | string} target
 * @property {number} rating
 * @property {number} hintCost
 */

/**
 * How a round ended.
 * @typedef {object} Mark
 * @property {RoundScore} score
 * @property {Solution | null} declared
 * @property {string | null} value
 * @property {string | null} distance
 * @property {boolean} ranOut
 */

/** @typedef {{expression: string, value: string, points: number}} Nearest The nearest value so far, under nearest scoring. */

/**
 * @typedef {object} Round
 * @property {string | null} startedAt
 * @property {number | null} limit In seconds.
 * @property {boolean} isOpen Whether the go that counts is still to be finished.
 * @property {Nearest | null} nearest
 * @property {Mark | null} mark
 */

/**
 * @typedef {object} Attempt
 * @property {Round | null} round Under a clock or nearest scoring.
 * @property {number} tries
 * @property {Verdict | null} verdict Set when the last move was a check.
 * @property {Message | null} deadEnd Set when the last move asked for a hint on a hopeless step.
 * @property {Solution | null} own The answer that made the target.
 * @property {Solution | null} solution Once the player has asked to see one.
 */

/**
 * Text, as step entry sees it.
 * @typedef {object} Slate
 * @property {Step[]} steps
 * @property {({value: string, isMade: boolean} | null)[]} tiles By place. A spent tile leaves a gap.
 * @property {string} text The steps as working.
 * @property {string} taps The places of the two tiles that each step took.
 * @property {string} answer The last result, as one expression.
 * @property {Verdict} verdict On that answer.
 * @property {number | null} held The place of the first number of a step that the text had begun.
 * @property {Operator | null} armed That step's operator.
 * @property {Verdict | null} leftOut The text's fault, if that keeps some of it out of the steps.
 * @property {Message | null} refusal
 */

/**
 * @typedef {object} Routes
 * @property {number} total
 * @property {number} found
 * @property {string[]} own The first answer of each route found.
 * @property {boolean} shorter Whether a route needs fewer tiles than any found.
 * @property {number | null} rating
 * @property {"new" | "again" | null} last What the newest answer was.
 * @property {boolean} ambiguous Whether the newest answer was turned down, though it can also be read as a new route.
 * @property {(Solution & {found: boolean})[]} routes Easiest first.
 */

/**
 * @typedef {object} Sheet
 * @property {string} rules
 * @property {string} code It matches the pupils' pages to their key.
 * @property {"tile" | "target" | null} gap What the pupil fills in, where the operator is given.
 * @property {Operator | null} drill That operator, if the gap is a tile.
 * @property {{board: string, rating: number, solution: Solution}[]} boards
 */

/**
 * Each request's reply. The comments give the request's fields.
 * @typedef {object} Replies
 * @property {Rules} rules rules
 * @property {ForgeView} forge rules, boards, taps, ...moves
 * @property {ForgeView} forge-v1 rules, boards, the taps that version 1 saved
 * @property {Opening} opening rules, board
 * @property {ReachView} reach rules, board, ...moves
 * @property {Slate} steps rules, board, text, taps; and then "undo", or a step's first place, operator and second place
 * @property {{nearest: Nearest | null}} nearer rules, board, the nearest expression so far, text, taps
 * @property {{used: boolean[], value: string | null, refused: boolean, correct: boolean}} read rules, board, text
 * @property {Verdict} check rules, board, text
 * @property {Routes} routes rules, board, ...answers
 * @property {{below: Solution | null, above: Solution | null}} nearest rules, board
 * @property {{hints: Hint[], solution: Solution}} hints rules, board
 * @property {{choices: {count: number, rules: string}[]}} large rules
 * @property {{boards: string}} deal rules, seed, day
 * @property {Sheet} sheet rules, seed, count, operators, tile range, target range, difficulty, tile count
 * @property {Sheet} table any rules, seed, operators, table
 * @property {Sheet} bonds any rules, seed, count, total
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} protocol
 * @property {(length: number) => number} reserve
 * @property {() => number} call
 * @property {() => number} reply
 */

const PROTOCOL = 5;

/** A request that the engine refused. `reason` says why, in words from the strings table. */
export class EngineError extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/** The part that answers every request. Each game has a smaller one, which is enough to begin it. */
const WHOLE = "sumsmith";

/** @type {Partial<Record<string, Exports>>} */
const loaded = {};
/** @type {Partial<Record<string, Promise<void>>>} */
const loading = {};

/**
 * A rules text starts with the name of its game.
 * @param {string} rules
 */
export const gameOf = (rules) => rules.split(".")[0];

/**
 * Resolves once `ask` can be called with the part's requests. Any part answers "rules".
 * @param {string} [part]
 * @param {string} [url] The wasm's address, which a worker must be told.
 */
export async function loadEngine(part = WHOLE, url = assetUrl(`${part}.wasm`)) {
  if (loaded[WHOLE]) return;
  try {
    await (loading[part] ??= instantiate(part, url));
  } catch (error) {
    // The connection may be back by the next call.
    delete loading[part];
    throw error;
  }
}

/**
 * @param {string} part
 * @param {string} url
 */
async function instantiate(part, url) {
  const response = await download(url);
  // From bytes, because streaming refuses a host that sends the wrong content type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  if (wasm.protocol() !== PROTOCOL) throw new Error("The wasm and its loader come from different versions.");
  loaded[part] = wasm;
}

/**
 * Puts one request to the engine.
 * @template {keyof Replies} Request
 * @param {Request} request
 * @param {string} rules
 * @param {...(string | number)} fields
 * @returns {Replies[Request]}
 * @throws {EngineError}
 */
export function ask(request, rules, ...fields) {
  const wasm = loaded[WHOLE] ?? loaded[gameOf(rules)] ?? Object.values(loaded)[0];
  if (!wasm) throw new Error(`The engine was asked for "${request}" before it had loaded.`);
  const text = [request, rules, ...fields].map((field) => String(field).replaceAll("\t", " ")).join("\t");
  const bytes = new TextEncoder().encode(text);
  // Each call may grow the memory, which detaches the old buffer: read `buffer` only after it.
  const requestAt = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, requestAt);
  const length = wasm.call();
  const replyAt = wasm.reply();
  const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, replyAt, length)));
  if (reply.error) throw new EngineError(reply.error);
  return reply;
}
