// Draws one moment of the game.

const SHOT_TICKS_MAX = 40;
const BEAM_TICKS = 5;
const BURST_TICKS = 8;

function drawGround(pen) {
  game.grid.forEach((marks, row) => [...marks].forEach((mark, column) => {
    around(pen, centre([column, row]), () => drawSquare(pen, mark, column, row));
  }));
}

function drawScene(pen, tick, hovered) {
  for (const route of routesAt(tick)) line(pen, "#a48d5c", 0.5, route.map(centre));
  drawLandmarks(pen, tick);
  const towers = towersAt(tick).map(tower => [tower, recentShots(tower, tick, SHOT_TICKS_MAX)]);
  for (const [tower, [shot]] of towers) {
    const from = centre(tower.at);
    const angle = shot ? heading(from, targetPosition(shot.target, tick)) : 0;
    around(pen, from, () => drawTower(pen, tower.kind, valueAt(tower.level, tick), angle));
  }
  drawEnemies(pen, tick);
  for (const [tower, shots] of towers) drawShots(pen, tower, shots, tick);
  if (hovered) disc(pen, "#ffffff22", centre(hovered.at), weaponAt(hovered, tick).range);
}

function heading(from, to) {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
}

function drawLandmarks(pen, tick) {
  game.grid.forEach((marks, row) => {
    for (const { 0: mark, index: column } of marks.matchAll(/[SC]/g)) {
      around(pen, centre([column, row]), () => drawSquare(pen, mark, column, row));
    }
  });
  for (const hold of game.strongholds) {
    around(pen, centre(hold.at), () => drawStronghold(pen, valueAt(hold.health, tick) / 100));
  }
  for (const chest of game.chests) {
    around(pen, centre(chest.at), () => drawChest(pen, (chest.opened ?? Infinity) <= tick));
  }
}

function drawEnemies(pen, tick) {
  for (const enemy of game.enemies) {
    const gone = tick - enemy.until;
    if (tick < enemy.from || gone > BURST_TICKS) continue;
    const at = enemyPosition(enemy, tick);
    if (gone <= 0) {
      const health = valueAt(enemy.health, tick) / 100;
      around(pen, at, () => drawEnemy(pen, enemy, health, valueAt(enemy.condition, tick)));
    } else {
      burst(pen, enemy.killed ? "255 240 190" : "255 60 60", at, enemy.killed ? 0.4 : 1, gone);
    }
  }
}

function burst(pen, colour, at, radius, age) {
  const share = age / BURST_TICKS;
  disc(pen, `rgb(${colour} / ${0.55 * (1 - share)})`, at, radius * (0.5 + share / 2));
}

function drawShots(pen, tower, shots, tick) {
  const from = centre(tower.at);
  const weapon = weaponAt(tower, tick);
  for (const { age, target } of weapon.ray ? shots.slice(0, 1) : shots) {
    const to = targetPosition(target, tick);
    const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const flight = weapon.ray ? 0 : distance / game.arrow_speed;
    if (weapon.ray && age <= BEAM_TICKS) {
      line(pen, weapon.ray === "beam" ? "#6ff5e655" : "#fff17688", 0.2, [from, to]);
      line(pen, "#e6fffc", 0.05, [from, to]);
    } else if (age < flight) {
      const tip = between(from, to, age / flight);
      const tail = between(from, to, Math.max(0, age / flight - 0.4 / distance));
      line(pen, "#fff6dc", 0.06, [tail, tip]);
    }
    if (weapon.blast > 0 && age >= flight && age < flight + BURST_TICKS) {
      burst(pen, "255 150 50", to, weapon.blast, age - flight);
    }
  }
}
