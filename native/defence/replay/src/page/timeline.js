// Unpacks the films (see film.rs) and answers what the game looked like at a given tick.

const TICKS_PER_SECOND = 20;
const POSITION_STEPS_PER_SQUARE = 100;

/** A track is a flat list: ticks since the previous entry, then `width` values, and so on. */
function unpack(track, width = 1) {
  const entries = [];
  let tick = 0;
  for (let index = 0; index < track.length; index += width + 1) {
    tick += track[index];
    entries.push([tick, ...track.slice(index + 1, index + 1 + width)]);
  }
  return entries;
}

/** The index of the last entry at or before `tick`, or -1. */
function indexAt(entries, tick) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle][0] <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function valueAt(entries, tick) {
  return entries[indexAt(entries, tick)]?.[1] ?? 0;
}

const unpackFilm = film => ({
  ...film,
  gold: unpack(film.gold),
  wave: unpack(film.wave),
  castle: unpack(film.castle),
  income: unpack(film.income),
  towers: film.towers.map(tower => ({
    ...tower,
    kind: film.kinds.find(kind => kind.id === tower.kind),
    level: unpack(tower.level),
    weapon: unpack(tower.weapon, 3),
    volleys: unpack(tower.volleys, 3),
  })),
  enemies: film.enemies.map(([breed, walk, health, condition, killed]) => {
    const steps = unpack(walk, 2);
    return {
      ...film.breeds[breed], steps, killed, health: unpack(health), condition: unpack(condition),
      from: steps[0][0], until: steps.at(-1)[0],
    };
  }),
  strongholds: film.strongholds.map(hold => ({ ...hold, health: unpack(hold.health) })),
});

/** One board, or red's and blue's of a match. */
const games = films.map(unpackFilm);
/** The board that is being drawn or asked about. */
let game = games[0];

function eachGame(visit) {
  games.forEach((each, index) => {
    game = each;
    visit(index);
  });
  game = games[0];
}

function centre([column, row]) {
  return [column + 0.5, row + 0.5];
}

function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function enemyPosition(enemy, tick) {
  const index = Math.max(0, indexAt(enemy.steps, tick));
  const [start, ...from] = enemy.steps[index];
  const [end, ...to] = enemy.steps[index + 1] ?? enemy.steps[index];
  const share = end > start ? Math.max(0, tick - start) / (end - start) : 0;
  return between(from, to, share).map(steps => steps / POSITION_STEPS_PER_SQUARE);
}

/** Enemies are numbered from 0, and strongholds from -1 downwards. */
function targetPosition(target, tick) {
  if (target < 0) return centre(game.strongholds[-1 - target].at);
  return enemyPosition(game.enemies[target], tick);
}

function towersAt(tick) {
  return game.towers.filter(tower => valueAt(tower.level, tick) > 0);
}

function enemiesAt(tick) {
  return game.enemies.filter(enemy => enemy.from <= tick && tick <= enemy.until);
}

/** The weapon's reach and blast radius in squares, and whether it is a beam or a bolt. */
function weaponAt(tower, tick) {
  const [, range = 0, blast = 0, ray = 0] = tower.weapon[indexAt(tower.weapon, tick)] ?? [];
  const steps = POSITION_STEPS_PER_SQUARE;
  return { range: range / steps, blast: blast / steps, ray: [null, "beam", "bolt"][ray] };
}

/** The shots of the last `span` ticks, newest first. A volley is a run of evenly spaced shots. */
function recentShots(tower, tick, span) {
  const shots = [];
  for (let index = indexAt(tower.volleys, tick); index >= 0; index--) {
    const [start, target, count, interval] = tower.volleys[index];
    const last = Math.min(count - 1, Math.floor((tick - start) / Math.max(1, interval)));
    for (let shot = last; shot >= 0; shot--) {
      const age = tick - start - shot * interval;
      if (age > span) return shots;
      shots.push({ age, target });
    }
  }
  return shots;
}

function routesAt(tick) {
  return valueAt(game.routes, tick) || [];
}
