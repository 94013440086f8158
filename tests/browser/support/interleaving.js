/**
 * Runs in a page. Two devices with two tabs each play at random, and now and then import each other's file or link.
 * A tab writes what it holds without looking first, as the stalest would.
 */
export async function interleave({ seed, date }) {
  const assets = new URL(document.querySelector("[data-assets]").dataset.assets, location.href);
  const scripts = ["engine", "progress/backup", "progress/format", "progress/gains", "progress/store", "progress/undated"];
  const site = Object.assign({}, ...(await Promise.all(scripts.map((name) => import(`${assets}js/${name}.js`)))));
  await site.loadEngine();

  let state = seed * 7919;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const oneOf = (choices) => choices[below(choices.length)];

  const FORGE = {
    fresh: site.newPlay("forge.4.1-20.asmd.whole.all.10-60", Array(5).fill("3,11,5,2=56").join(" ")),
    act(play) {
      const taps = oneOf(["+12", "z", "h", "s", "ssss", "g", "r", "r", "b", "zzz2-12+31*2", "zzz2*32+11-2", "zzz2-12+31*2".repeat(4)]);
      const view = site.ask("forge", { rules: play.rules, boards: play.boards, moves: play.moves, taps });
      return [view.newMoves, view];
    },
  };
  const REACH = {
    fresh: site.newPlay("reach.4.1-10.asm.positive.some.10-60", "4,6,2,2=24"),
    act(play) {
      const move = oneOf(["c1+2", "c1+23", "h", "g", "r", "r", "b", "c4*6", "c(4+6+2)*2", "c6*2*2"]);
      return [[move], site.ask("reach", { rules: play.rules, board: play.boards, moves: [...play.moves, move] })];
    },
  };
  const daily = (name, game) => ({ ...game, name, load: () => site.loadPlay(date, name), save: (play) => site.savePlay(date, name, play) });
  const PLACES = [
    daily("forge", FORGE),
    daily("reach", REACH),
    { ...FORGE, isPractice: true, load: () => site.loadPractice("forge"), save: (play) => site.savePractice("forge", play) },
    { ...REACH, load: () => site.loadLinked(REACH.fresh), save: site.saveLinked },
  ];

  function useStorage(entries) {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const progress = () => plain({ results: site.resultsOn(date), plays: PLACES.map((place) => place.load() ?? place.fresh) });

  const losses = [];
  /** Each score that was recorded, with its level and its stars. */
  const recorded = new Set();
  const roundText = (name, { stars, score, afterRoute }) => JSON.stringify([name, stars, score, afterRoute]);
  function record(name, stars, score) {
    const afterRoute = score && below(3) === 0 ? true : undefined;
    recorded.add(roundText(name, { stars, score, afterRoute }));
    write(() => site.recordResult(date, name, stars, { score, afterRoute }));
  }
  // Any mixture, since a level's rules may change from one build to the next. Few values, so that ties are common.
  const anyScore = () => (below(5) ? { points: oneOf([null, 0, 10]), seconds: oneOf([null, 0, 24]), clock: oneOf([null, "off", "doubled", "standard"]) } : null);

  const listsOf = (play) => [play, ...(play.forks ?? [])];
  const continues = (play, earlier) => earlier.moves.every((made, index) => earlier.run === play.run && made === play.moves[index]);

  /** Notes whatever `before` had that the storage has no longer. */
  function checkKept(before) {
    const now = progress();
    for (const [name, { stars, onTime }] of Object.entries(before.results)) {
      if (!(now.results[name]?.stars >= stars && now.results[name].onTime >= onTime)) losses.push(["result", name]);
    }
    for (const [name, result] of Object.entries(now.results)) {
      if (!recorded.has(roundText(name, result))) losses.push(["a score apart from its stars", result]);
    }
    before.plays.forEach((was, index) => {
      const is = now.plays[index];
      if (!was || (is.round ?? 0) > (was.round ?? 0)) return;
      const routes = Object.entries(was.found ?? {}).flatMap(([board, answers]) => answers.map((answer) => is.found?.[board]?.includes(answer)));
      const isNoShorter = is.reached > was.reached || (is.reached === was.reached && is.moves.length >= was.moves.length);
      const sequels = listsOf(is).filter((list) => continues(list, was));
      // A play gives way only to one that is further on, unless it has been lost. No list of moves is dropped.
      const isRightlyShown = sequels.every((list) => list.lost) || (!is.lost && isNoShorter);
      const hasEveryList = listsOf(was).every((old) => listsOf(is).some((list) => continues(list, old)));
      const kept = [is.round === was.round, isRightlyShown, hasEveryList, is.help.hints >= was.help.hints, is.help.routeShown >= was.help.routeShown];
      if (![...kept, ...routes].every(Boolean)) losses.push([was, is]);
    });
  }

  const counts = { overtaken: 0, wins: 0, routes: 0, scores: 0, lostRuns: 0 };
  const devices = [0, 1].map(() => ({ storage: {}, tabs: [new Map(), new Map()] }));
  const writes = [];
  function write(action) {
    writes.push(action);
    action();
  }

  function move(tab, place) {
    const isAwake = below(4) === 0;
    const held = (isAwake ? place.load() : tab.get(place)) ?? { ...place.fresh, run: place.name === "forge" ? below(3) : undefined };
    const [moves, view] = place.act(held);
    let play = site.withMoves(held, [...held.moves, ...moves], view);
    if (below(5) === 0) play = { ...play, draft: oneOf(["", "(", "4 *"]), edits: (play.edits ?? 0) + 1 };
    if (below(20) === 0) play = site.withGains(play, { shown: [play.boards.split(" ")[0]] });
    if (place.isPractice && below(15) === 0) play = { ...place.fresh, round: (place.load()?.round ?? 0) + 1 };
    tab.set(place, play);
    write(() => place.save(play));
    if (place.name && view.phase !== "playing") record(place.name, view.stars);
    if (below(2)) record(oneOf(["a", "b", "c", "d"]), below(4), anyScore());
    checkKept({ results: {}, plays: PLACES.map((other) => other === place && play) });
    if (isAwake && !play.lost && !site.isSame(place.load().moves, play.moves)) losses.push(["the move of a tab that was up to date", play]);
    counts.overtaken += !site.isSame(place.load().moves, play.moves);
    counts.lostRuns += Boolean(play.lost);
    counts.wins += view.stars > 0;
  }

  for (let step = 0; step < 80; step++) {
    const index = below(2);
    const [device, other] = [devices[index], devices[1 - index]];
    const isImport = below(10) === 0;
    useStorage(other.storage);
    const backup = isImport && (await (below(2) ? site.readFile(await site.backupFile()) : site.readLink(site.backupLink().split("=")[1])));
    useStorage(device.storage);
    const before = progress();
    if (backup) await site.merge(backup);
    else move(oneOf(device.tabs), oneOf(PLACES));
    checkKept(before);
    device.storage = { ...localStorage };
  }

  // Every write again on one device, in several orders.
  const orders = [0, 1, 2].map(() => {
    useStorage({});
    const shuffled = writes.map((action) => [below(1e6), action]).sort(([a], [b]) => a - b);
    for (const [, action] of shuffled) action();
    return progress();
  });
  for (const action of writes) action();
  const again = progress();
  counts.scores = Object.values(again.results).filter(({ score }) => score).length;
  counts.routes = again.plays.flatMap(({ found = {} }) => Object.values(found).flat()).length;

  // The two devices' files, each way round, must give those same days.
  const files = [];
  for (const { storage } of devices) {
    useStorage(storage);
    files.push(await site.readFile(await site.backupFile()));
  }
  for (const sequence of [files, files.toReversed(), [...files, ...files]]) {
    useStorage({});
    for (const file of sequence) await site.merge(file);
    const { results, plays } = progress();
    orders.push({ results, plays: [...plays.slice(0, 2), ...again.plays.slice(2)] });
  }
  return { losses, orders, again, counts };
}
