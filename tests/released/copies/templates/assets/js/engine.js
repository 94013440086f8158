// Loads the wasm that decides every rule, and passes requests to it. Uses no DOM, so a worker can import it.

/** @typedef {"+" | "-" | "*" | "/"} Operator */
/** @typedef {{key: string, args: Record<string, string>}} Message A key of the strings table. */
/** @typedef {{left: string, op: Operator, right: string, result: string}} Step */
/** @typedef {{expression: string, steps: Step[], postfix: string[]}} Solution */
/** @typedef {{level: number, message: Message, values: string[]}} Hint Level 0 is the way out of a dead end. */
/** @typedef {{verdict: string, message: Message, span: [number, number] | null, own: Solution | null}} Verdict */

/**
 * @typedef {object} Rules
 * @property {"forge" | "reach"} game
 * @property {Operator[]} operators
 * @property {string} stepResults
 * @property {boolean} useAll
 * @property {number} tileCount
 * @property {[number, number]} tileRange
 * @property {[number, number]} targetRange
 * @property {Message[]} summary
 */

/** @typedef {{kind: "fused" | "forged", step: Step, left: number, right: number, at: number}} Fusion */
/** @typedef {{kind: "refused", op: Operator, message: Message}} Refusal */
/** @typedef {"none" | "selected" | "deselected" | "armed" | "disarmed" | "needs-operator"} Choice */
/** @typedef {Fusion | Refusal | {kind: Choice | "undone" | "skipped" | "hint"}} ForgeEvent */
/** @typedef {{board: string, outcome: "forged" | "skipped", own: Solution | null, solution: Solution | null}} PlayedBoard */

/**
 * @typedef {object} ForgeView
 * @property {"playing" | "won" | "lost"} phase
 * @property {number} index
 * @property {number} forged
 * @property {number} goal
 * @property {number} scrap Tokens left.
 * @property {number} tokens
 * @property {number | string} target
 * @property {number} rating
 * @property {string[]} ingots
 * @property {number | null} selected
 * @property {Operator | null} armed
 * @property {Operator[]} operators
 * @property {boolean} canUndo
 * @property {boolean} deadEnd
 * @property {Hint | null} hint
 * @property {ForgeEvent} event What the last move did.
 * @property {number} hints
 * @property {number} stars
 * @property {number} bestStars
 * @property {PlayedBoard[]} boards
 */

/**
 * @typedef {object} ReachView
 * @property {"playing" | "solved" | "given-up"} phase
 * @property {string[]} tiles
 * @property {number | string} target
 * @property {number} rating
 * @property {Operator[]} operators
 * @property {number} tries
 * @property {Verdict | null} verdict Set when the last move was a check.
 * @property {Hint | null} hint
 * @property {number} hints
 * @property {number} stars
 * @property {number} bestStars
 * @property {Solution | null} own
 * @property {Solution | null} solution
 */

/**
 * @typedef {object} Routes
 * @property {number} total
 * @property {number} found
 * @property {boolean} shorter Whether a route needs fewer tiles than any found.
 * @property {number | null} rating
 * @property {"new" | "again" | null} last What the newest answer was.
 * @property {(Solution & {found: boolean})[]} routes Easiest first.
 */

/**
 * Each request's reply. The comments give the request's fields.
 * @typedef {object} Replies
 * @property {Rules} rules rules
 * @property {ForgeView} forge rules, boards, moves
 * @property {ReachView} reach rules, board, ...moves
 * @property {{used: boolean[], value: string | null}} read rules, board, text
 * @property {Verdict} check rules, board, text
 * @property {Routes} routes rules, board, ...answers
 * @property {{below: Solution | null, above: Solution | null}} nearest rules, board
 * @property {{hints: Hint[], solution: Solution}} hints rules, board
 * @property {{boards: string}} deal rules, seed, day
 * @property {{rules: string, boards: {board: string, rating: number, solution: Solution}[]}} sheet
 *   rules, seed, count, operators, tile range, target range, difficulty, tile count
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} protocol
 * @property {(length: number) => number} reserve
 * @property {() => number} call
 * @property {() => number} reply
 */

const PROTOCOL = 1;

/** A request that the engine refused. `reason` says why, in words from the strings table. */
export class EngineError extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/**
 * The whole engine is "sumsmith". A game's first move needs only its own, smaller part.
 * @typedef {"sumsmith" | "forge" | "reach"} Part
 */

/** @type {Partial<Record<Part, Exports>>} */
const loaded = {};
/** @type {Partial<Record<Part, Promise<void>>>} */
const loading = {};

/**
 * Resolves once `ask` can be called with the part's requests. "forge" answers rules and forge;
 * "reach" answers rules, reach, read and check.
 * @param {Part} [part]
 */
export async function loadEngine(part = "sumsmith") {
  if (loaded.sumsmith) return;
  try {
    await (loading[part] ??= instantiate(part));
  } catch (error) {
    // The connection may be back by the next call.
    delete loading[part];
    throw error;
  }
}

/** @param {Part} part */
async function instantiate(part) {
  const response = await fetch(new URL(`../${part}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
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
 * @param {...(string | number)} fields
 * @returns {Replies[Request]}
 * @throws {EngineError}
 */
export function ask(request, ...fields) {
  const wasm = loaded.sumsmith ?? (request === "forge" ? loaded.forge : (loaded.reach ?? loaded.forge));
  if (!wasm) throw new Error(`The engine was asked for "${request}" before it had loaded.`);
  const text = [request, ...fields].map((field) => String(field).replaceAll("\t", " ")).join("\t");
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
