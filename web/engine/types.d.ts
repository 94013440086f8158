// Generated from src/engine by `cargo test --lib typescript`. Edit the Rust, not this file.

/** Turns a union of objects with one key each into one object with all of those keys. */
type ByName<Union> = { [Variant in Union as keyof Variant]: Variant[keyof Variant] };

/** The fields of each request, by its name. */
export type Requests = ByName<Request>;

/** The reply to each request, by the request's name. */
export type Replies = ByName<Reply>;

/**
 * The points for a value that is no further than `distance` from the target.
 */
export type Band = { distance: number, points: number, };

export type BoardOutcome = "forged" | "skipped";

export type BoardRequest = { rules: string, board: string, };

/**
 * How the player set the clock.
 */
export type Clock = "standard" | "doubled" | "off";

export type DealRequest = { rules: string, seed: string,
/**
 * Days since 1 January 1970.
 */
day: number,
/**
 * An idea's name. Every board's easiest route then has that idea, whatever the day.
 */
idea?: string, };

export type DealtDay = {
/**
 * Separated by spaces.
 */
boards: string, };

/**
 * What to show beside an answer that may be unfinished.
 */
export type DraftView = {
/**
 * Whether each tile is in use.
 */
used: Array<boolean>,
/**
 * The running value. It ignores the ruleset, because seeing 7½ explains why a step is refused.
 */
value: string | null,
/**
 * Whether the ruleset forbids one of the steps.
 */
refused: boolean, correct: boolean, };

/**
 * What a page needs in order to draw a game before the wasm has arrived.
 */
export type FirstView = {
/**
 * The reply to `rules`.
 */
rules: Rules,
/**
 * The reply to `forge` or `reach` before any move.
 */
view: GameView, };

/**
 * What a tap did. A fuse that makes the target is `forged`, and any other is `fused`.
 */
export type ForgeEvent = { "kind": "none" } | { "kind": "selected" } | { "kind": "other" } | { "kind": "undone" } | { "kind": "skipped" } | { "kind": "hint" } | { "kind": "refused", op: Operator, message: Message, } | { "kind": "fused" } & Fusion | { "kind": "forged" } & Fusion;

export type ForgePhase = "playing" | "won" | "lost";

/**
 * Replays the saved moves of a run, and then the taps that follow them.
 */
export type ForgeRequest = { rules: string,
/**
 * Separated by spaces.
 */
boards: string, moves?: Array<string>,
/**
 * One character each: an ingot's place from `1`, an operator, or the code of a move.
 */
taps?: string, };

/**
 * Everything that a page draws of a Forge run.
 */
export type ForgeView = { phase: ForgePhase,
/**
 * The board on the anvil, counted from 0.
 */
index: number, forged: number,
/**
 * How many boards win the run.
 */
goal: number,
/**
 * The scrap tokens that are left.
 */
scrap: number,
/**
 * The scrap tokens that the run began with.
 */
tokens: number, target: number, rating: number, ingots: Array<string>, operators: Array<Operator>, canUndo: boolean,
/**
 * Whether one ingot is left, and it is not the target.
 */
deadEnd: boolean,
/**
 * The stars that a skip would cost.
 */
skipCost: number,
/**
 * The boards that are finished.
 */
boards: Array<PlayedBoard>,
/**
 * Set once the run has ended: every fuse of this playthrough, beside those that its forged
 * boards need.
 */
steps: StepCount | null,
/**
 * The places of up to two ingots, counted from 0.
 */
picked: Array<number>, armed: Operator | null,
/**
 * The taps that recreate `picked` and `armed`. The next request's taps start with these.
 */
pendingTaps: string,
/**
 * The moves that this request's taps made, for the page to save.
 */
newMoves: Array<string>,
/**
 * What the last tap did.
 */
event: ForgeEvent, help: Help,
/**
 * A measure of progress that no move lowers, for choosing between two saves of one game.
 */
reached: number,
/**
 * The boards solved in this playthrough, each with the player's answer.
 */
answers: Array<[string, string]>, stars: number, starReasons: Array<Message>, bestStars: number,
/**
 * Whether seeing a solution could cost stars that a replay would otherwise win.
 */
solutionCostsStars: boolean,
/**
 * Whether this is a replay, with an earlier win to go back to.
 */
canGoBack: boolean,
/**
 * Whether this is a win, with an unfinished replay to resume.
 */
canResume: boolean, hint: Hint | null,
/**
 * The stars that the next hint would cost.
 */
hintCost: number, };

export type Fusion = { step: Step,
/**
 * The place of the left operand before the fuse.
 */
left: number,
/**
 * The place of the right operand before the fuse.
 */
right: number,
/**
 * The place of the result.
 */
at: number, };

export type GameView = ForgeView | ReachView;

export type Gap = "tile" | "target";

export type Help = {
/**
 * Presses of Hint that gave a new hint.
 */
hints: number, routeShown: boolean, };

export type Hint = {
/**
 * From 1 to 3. Level 0 says how to leave a dead end.
 */
level: number, message: Message,
/**
 * The tiles or ingots to point at.
 */
values: Array<string>, };

/**
 * A board's three hints, and the solution that they describe.
 */
export type Hints = { hints: Array<Hint>, solution: Solution, };

export type LargeTileChoice = { count: number,
/**
 * The rules that always deal this many large tiles.
 */
rules: string, };

/**
 * The numbers of large tiles that a player can ask for in practice.
 */
export type LargeTiles = { choices: Array<LargeTileChoice>, };

/**
 * Something to tell the player, which the page puts into their language.
 */
export type Message = {
/**
 * A key of the string catalogue.
 */
key: string,
/**
 * The text for each of that string's placeholders.
 */
args: Record<string, string>, };

/**
 * The nearest value that the player has made so far, under nearest scoring.
 */
export type Nearest = { expression: string, value: string, points: number, };

/**
 * Updates the nearest value with a draft. This runs no solver, so it is quick enough for every key.
 */
export type NearestSoFarRequest = { rules: string, board: string,
/**
 * The `expression` of the nearest value before this draft.
 */
previous?: string, text?: string,
/**
 * The `taps` that step entry gave with this text.
 */
taps?: string, };

/**
 * The easiest way to make the nearest value on each side of the target.
 */
export type NearestTargets = { below: Solution | null, above: Solution | null, };

export type Novelty = "new" | "again";

/**
 * A sheet of pairs that add up to one total.
 */
export type NumberBondsRequest = { seed: string, total: string,
/**
 * If empty or absent, the sheet has every pair, provided that they fit.
 */
count?: string, };

export type Operator = "+" | "-" | "*" | "/";

export type PlayedBoard = { board: string, outcome: BoardOutcome,
/**
 * How the player forged the board.
 */
own: Solution | null,
/**
 * For a skipped board, once the player has asked to see the solutions.
 */
solution: Solution | null, };

/**
 * A board is `covered` until its clock is started, and `near` if a value beside the target won stars.
 */
export type ReachPhase = "covered" | "playing" | "solved" | "near" | "given-up";

/**
 * Replays the saved moves on a board.
 */
export type ReachRequest = { rules: string, board: string, moves?: Array<string>, };

/**
 * Everything that a page draws of a Reach board, apart from the unfinished answer.
 */
export type ReachView = { phase: ReachPhase, tiles: Array<string>, target: number, rating: number,
/**
 * How many different answers were checked.
 */
tries: number,
/**
 * Set when the last move was a check.
 */
verdict: Verdict | null,
/**
 * Set when the last move asked for a hint on steps that lead to no solution.
 */
deadEnd: Message | null,
/**
 * The player's answer that made the target.
 */
own: Solution | null,
/**
 * The steps of `own`.
 */
steps: StepCount | null,
/**
 * Set once the player has asked to see a solution.
 */
solution: Solution | null,
/**
 * Present under a clock or nearest scoring.
 */
round: Round | null, help: Help,
/**
 * A measure of progress that no move lowers, for choosing between two saves of one game.
 */
reached: number,
/**
 * The boards solved in this playthrough, each with the player's answer.
 */
answers: Array<[string, string]>, stars: number, starReasons: Array<Message>, bestStars: number,
/**
 * Whether seeing a solution could cost stars that a replay would otherwise win.
 */
solutionCostsStars: boolean,
/**
 * Whether this is a replay, with an earlier win to go back to.
 */
canGoBack: boolean,
/**
 * Whether this is a win, with an unfinished replay to resume.
 */
canResume: boolean, hint: Hint | null,
/**
 * The stars that the next hint would cost.
 */
hintCost: number, };

export type Reply = { "rules": Rules } | { "forge": ForgeView } | { "forgeV1": ForgeView } | { "reach": ReachView } | { "steps": StepsView } | { "read": DraftView } | { "check": Verdict } | { "nearestSoFar": Nearest | null } | { "review": Review } | { "routes": Routes } | { "nearestTargets": NearestTargets } | { "hints": Hints } | { "deal": DealtDay } | { "largeTiles": LargeTiles } | { "ideas": Array<string> } | { "worksheet": Sheet } | { "savedSheet": Sheet } | { "timesTable": Sheet } | { "numberBonds": Sheet } | { "error": Message };

export type Request = { "rules": RulesRequest } | { "forge": ForgeRequest } | { "forgeV1": ForgeRequest } | { "reach": ReachRequest } | { "steps": StepsRequest } | { "read": TextRequest } | { "check": TextRequest } | { "nearestSoFar": NearestSoFarRequest } | { "review": ReviewRequest } | { "routes": RoutesRequest } | { "nearestTargets": BoardRequest } | { "hints": BoardRequest } | { "deal": DealRequest } | { "largeTiles": RulesRequest } | { "ideas": RulesRequest } | { "worksheet": WorksheetRequest } | { "savedSheet": SavedSheetRequest } | { "timesTable": TimesTableRequest } | { "numberBonds": NumberBondsRequest };

/**
 * Everything that a page draws of a review. Each message is a whole sentence.
 */
export type Review = {
/**
 * The idea of the easiest route. Its name is the string `review.idea.<idea>.name`.
 */
idea: string,
/**
 * The easiest route.
 */
solution: Solution,
/**
 * How to find that route, as one paragraph.
 */
sentences: Array<Message>,
/**
 * How the player made the target.
 */
own: Solution | null, ownIdea: string | null,
/**
 * One paragraph on the player's own play, or nothing if they made no step. After a solve: how
 * usual their route is, and its steps beside the fewest. After a miss: the step that put the
 * target out of reach, and the way on.
 */
remarks: Array<Message>,
/**
 * Under Countdown's rules, how often television contestants solve a board like this.
 */
television: Message | null, };

/**
 * Takes the fields of a saved play, of either game. With only `rules` and one board, the review
 * says nothing about a player. A board that has no solution is an error.
 */
export type ReviewRequest = { rules: string,
/**
 * One board, or a run's boards separated by spaces.
 */
boards: string,
/**
 * The board to review, counted from 0.
 */
index?: number, moves?: Array<string>,
/**
 * In Reach, what the player had entered when they gave up or ran out of time. No move holds
 * those steps, so the page must keep the draft of a missed board.
 */
draft?: string,
/**
 * The `taps` that go with `draft`.
 */
taps?: string, };

/**
 * A board that is played for points or under a clock.
 */
export type Round = {
/**
 * The timestamp that the page gave when it started the clock.
 */
startedAt: string | null,
/**
 * In seconds.
 */
limit: number | null,
/**
 * Whether the scored playthrough is still to be finished.
 */
isOpen: boolean, nearest: Nearest | null, result: RoundResult | null, };

/**
 * How a round ended.
 */
export type RoundResult = { score: RoundScore, declared: Solution | null,
/**
 * The value of `declared`.
 */
value: string | null,
/**
 * How far that value is from the target.
 */
distance: string | null, ranOut: boolean, };

/**
 * The page stores this in saves, so its fields cannot be renamed.
 */
export type RoundScore = {
/**
 * Null under exact scoring.
 */
points: number | null,
/**
 * The time taken. Null if there was no clock, or the player switched it off.
 */
seconds: number | null,
/**
 * Null if the ruleset has no clock.
 */
clock: Clock | null, };

export type Route = { found: boolean, expression: string, steps: Array<Step>,
/**
 * The numbers and operators in postfix order, for drawing the expression as a tree.
 */
postfix: Array<string>, };

export type Routes = {
/**
 * Zero if the board has no solution.
 */
total: number, found: number,
/**
 * The player's first answer for each route that they found.
 */
own: Array<string>, rating: number | null,
/**
 * Whether the newest answer found a new route.
 */
last: Novelty | null,
/**
 * Whether the newest answer counted as already found, though it can also be read as a new route.
 */
ambiguous: boolean,
/**
 * Easiest first. A long list is cut short, so this may be fewer than `total`.
 */
routes: Array<Route>, };

/**
 * Lists a board's routes, and which of them the player has found.
 */
export type RoutesRequest = { rules: string, board: string,
/**
 * The player's answers, oldest first. Wrong ones are ignored.
 */
answers?: Array<string>, };

/**
 * A ruleset's settings, and its rules in words.
 */
export type Rules = { game: string, operators: Array<Operator>, stepResults: string, useAll: boolean,
/**
 * For a set, the most that any stage has. The two ranges cover all of its stages.
 */
tileCount: number, tileRange: [number, number], targetRange: [number, number], scoring: string,
/**
 * Empty under exact scoring.
 */
bands: Array<Band>,
/**
 * In seconds.
 */
timeLimit: number | null,
/**
 * The places of the boards that cannot be solved without a fraction, counted from 0.
 */
fractionBoards: Array<number>,
/**
 * The short form, shown beside the first board.
 */
summary: Array<Message>, task: Task, };

export type RulesRequest = { rules: string,
/**
 * The solvable boards that are offered under these rules, separated by spaces.
 */
boards?: string, };

/**
 * A sheet that was dealt before, as its address holds it.
 */
export type SavedSheetRequest = { rules: string,
/**
 * Separated by spaces.
 */
boards: string,
/**
 * The sheet's code, which shows whether the rules and the boards are intact.
 */
code: string, };

export type Sheet = {
/**
 * The rules that the boards are solved under.
 */
rules: string,
/**
 * Printed on the pupils' pages and on their answer key, so that the two can be matched.
 */
code: string,
/**
 * What the pupil fills in, if the sheet gives the operator.
 */
gap: Gap | null,
/**
 * The given operator, if the gap is a tile.
 */
drill: Operator | null,
/**
 * The rules under which the boards are played in Reach, if the sheet can be set as homework.
 */
homework: string | null, boards: Array<SheetBoard>, };

export type SheetBoard = { board: string, rating: number, solution: Solution, };

/**
 * One expression, in each of the forms that a page draws.
 */
export type Solution = { expression: string, steps: Array<Step>,
/**
 * The numbers and operators in postfix order, for drawing the expression as a tree.
 */
postfix: Array<string>, };

/**
 * Where a player stands in either game: their stars, their help and their replays.
 */
export type Standing = { help: Help,
/**
 * A measure of progress that no move lowers, for choosing between two saves of one game.
 */
reached: number,
/**
 * The boards solved in this playthrough, each with the player's answer.
 */
answers: Array<[string, string]>, stars: number, starReasons: Array<Message>, bestStars: number,
/**
 * Whether seeing a solution could cost stars that a replay would otherwise win.
 */
solutionCostsStars: boolean,
/**
 * Whether this is a replay, with an earlier win to go back to.
 */
canGoBack: boolean,
/**
 * Whether this is a win, with an unfinished replay to resume.
 */
canResume: boolean, hint: Hint | null,
/**
 * The stars that the next hint would cost.
 */
hintCost: number, };

export type Step = { left: string, op: Operator, right: string, result: string, };

/**
 * The steps that a player took, beside the fewest that would have done.
 */
export type StepCount = { taken: number, fewest: number, };

export type StepTile = { value: string,
/**
 * Whether this is the result of a step, rather than a dealt tile.
 */
isMade: boolean, };

/**
 * Takes back the last step, or adds one. `first` and `second` are places in the row of tiles.
 */
export type StepsChange = "undo" | { "step": { first: number, op: Operator, second: number, } };

/**
 * Reads a draft as steps, and then makes a change to them if one is given.
 */
export type StepsRequest = { rules: string, board: string, text: string,
/**
 * The `taps` of the reply that gave this text. Empty for text that was typed.
 */
taps?: string, change?: StepsChange, };

/**
 * A draft, as step entry shows it.
 */
export type StepsView = { steps: Array<Step>,
/**
 * The number at each place in the row. A tile that has been used leaves a null.
 */
tiles: Array<StepTile | null>,
/**
 * The place of the first number of a step that the text had begun.
 */
picked: number | null,
/**
 * The operator of that unfinished step.
 */
armed: Operator | null,
/**
 * The error in the text, if an error kept part of the text from becoming steps.
 */
leftOut: Verdict | null,
/**
 * Why the requested step was not made.
 */
refusal: Message | null,
/**
 * The last result, as one expression.
 */
answer: string,
/**
 * The verdict on `answer`.
 */
verdict: Verdict,
/**
 * The steps as lines of working.
 */
text: string,
/**
 * The places of the two numbers that each step took.
 */
taps: string, };

/**
 * The rules as a teacher would tell them to a class.
 */
export type Task = {
/**
 * If present, this fills the `{operators}` placeholder of the sentences.
 */
operatorList: Message | null, sentences: Array<Message>, };

/**
 * What the player has typed on a board.
 */
export type TextRequest = { rules: string, board: string, text: string, };

/**
 * A sheet of the facts of one times table.
 */
export type TimesTableRequest = { seed: string, table: string,
/**
 * `*`, `/` or both.
 */
operators: string, };

/**
 * What the checker makes of an answer.
 */
export type Verdict = {
/**
 * The kind of verdict, such as `correct` or `syntax`.
 */
verdict: string, message: Message,
/**
 * The start and end of the error, in UTF-16 units as JavaScript counts them.
 */
span: [number, number] | null,
/**
 * The line with the error, if the working has several.
 */
line: number | null,
/**
 * What a legal answer would earn under nearest scoring.
 */
points: number | null, };

/**
 * A sheet of boards. An option that is empty or absent is left to the ruleset.
 */
export type WorksheetRequest = { rules: string, seed: string, count?: string,
/**
 * Such as `+-`.
 */
operators?: string, tileCount?: string,
/**
 * Such as `1-9`.
 */
tileRange?: string, targetRange?: string,
/**
 * `easy`, `medium` or `hard`.
 */
difficulty?: string, };
