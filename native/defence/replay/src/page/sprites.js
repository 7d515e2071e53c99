// Pixel pictures of the board's pieces. All drawing is in squares: a square is 1 by 1.

const TOWER_COLOURS = {
  basic: "#eef2f8",
  barricade: "#c79a5b",
  sugar: "#ffc4e6",
  spyglass: "#f0a06a",
  beam: "#6ff5e6",
  explosion: "#ff6a55",
  ice: "#9ed4ff",
  crusher: "#c3cad6",
  obsidian: "#bd8bff",
  gold_mine: "#f6c945",
  napalm: "#ff9b2f",
  longbow: "#b5e07a",
  bombard: "#d98c5f",
  skyguard: "#8fb8ff",
  storm_coil: "#fff176",
  market: "#5fe08a",
};

const EMBLEMS = {
  basic: "...#... ..###.. .#####. ####### ..###.. ..###.. ..###..",
  barricade: ".#...#. ####### .#...#. .#...#. ####### .#...#. .#...#.",
  sugar: "....##. ...##.. ..##... .#####. ...##.. ..##... .##....",
  spyglass: "....... ..###.. .#...#. #..#..# .#...#. ..###.. .......",
  beam: "...#... .#.#.#. ..###.. ####### ..###.. .#.#.#. ...#...",
  explosion: ".....#. ....#.. ..###.. .#####. .#####. .#####. ..###..",
  ice: "#..#..# .#.#.#. ..#.#.. ##.#.## ..#.#.. .#.#.#. #..#..#",
  crusher: "###.### ##.#### ###.### ####.## .##.##. ..#.#.. ...#...",
  obsidian: "...#... ..###.. .##.##. ##...## .##.##. ..###.. ...#...",
  gold_mine: "..###.. .#####. ###.### ###.### ###.### .#####. ..###..",
  napalm: "...#... ..##... ..###.# .###### ###.### ##...## .##.##.",
  longbow: "...#... ..###.. ...#... .#####. #..#..# #..#..# ...#...",
  bombard: "..###.. ..#.#.. ..###.. .#####. ####### ####### .#...#.",
  skyguard: ".#...#. ###.### .#...#. .#...#. .#####. ..###.. .#####.",
  storm_coil: "#..#..# .#####. ...#... .#####. ...#... .#####. #######",
  market: ".#####. ####### #.#.#.# #.....# #.###.# #.###.# #######",
};

/** Stone, then the armour that each upgrade brings: leather, iron, gold, diamond, netherite. */
const LEVEL_COLOURS = ["#6f7787", "#a9683a", "#dfe3ea", "#f6c945", "#55e3da", "#8d5f86"];

const MOB_COLOURS = {
  zombie: "#3f8f4a", husk: "#a08c5e", drowned: "#4f9f9a", skeleton: "#d5d5d0", stray: "#a9c2c6",
  spider: "#4b3f39", cave_spider: "#1f4d57", creeper: "#59d155", witch: "#7b4aa3",
  blaze: "#f2a627", wither_skeleton: "#3a3a3e", pillager: "#8f9596", vindicator: "#77808a",
  ravager: "#625d58", zombified_piglin: "#e39a94", bee: "#f2cd3f", vex: "#a8bfdc",
};

function hash(id) {
  return [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1000000007, 0);
}

function mobColour(mob) {
  return Object.hasOwn(MOB_COLOURS, mob) ? MOB_COLOURS[mob] : `hsl(${hash(mob) % 360} 45% 52%)`;
}

/** A tower's colour and emblem. For one that has none here, its id picks a mirrored pattern. */
function towerSprite({ id, role }) {
  if (Object.hasOwn(EMBLEMS, id)) return [TOWER_COLOURS[id], EMBLEMS[id]];
  const rows = [0, 1, 2, 3, 4, 5, 6].map(row => {
    const bits = role === "shooter" && row < 2 ? row : hash(`${row}${id}`) % 7 + 1;
    const half = [4, 2, 1].map(bit => bits & bit ? "#" : ".");
    return [...half, "#", ...[...half].reverse()].join("");
  });
  return [`hsl(${hash(id) % 360} 85% 70%)`, rows.join(" ")];
}

function box(pen, colour, x, y, width, height = width) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function disc(pen, colour, [x, y], radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function line(pen, colour, width, points) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

/** A picture is rows of `#` and `.` with spaces between them, drawn round the origin. */
function glyph(pen, colour, picture, size) {
  const rows = picture.split(" ");
  const dot = size / rows.length;
  pen.fillStyle = colour;
  pen.beginPath();
  rows.forEach((row, y) => [...row].forEach((mark, x) => {
    if (mark === "#") pen.rect(x * dot - size / 2, y * dot - size / 2, dot, dot);
  }));
  pen.fill();
}

function around(pen, [x, y], draw) {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

function bar(pen, colour, y, width, share) {
  box(pen, "#000b", -width / 2, y, width, 0.08);
  box(pen, colour, -width / 2, y, width * share, 0.08);
}

function drawTower(pen, kind, level, angle = 0) {
  const [colour, picture] = kind.sprite ??= towerSprite(kind);
  box(pen, "#0004", -0.38, -0.34, 0.86);
  if (kind.role === "wall") {
    box(pen, "#5a4026", -0.44, -0.44, 0.88);
    return glyph(pen, colour, picture, 0.76);
  }
  box(pen, LEVEL_COLOURS[Math.min(level, LEVEL_COLOURS.length) - 1], -0.44, -0.44, 0.88);
  box(pen, kind.role === "shooter" ? "#394357" : "#1d2230", -0.36, -0.36, 0.72);
  pen.rotate(angle);
  glyph(pen, colour, picture, 0.54);
}

// By an enemy's condition: none, slowed, enraged. A shield adds 4.
const OUTLINES = ["#12151c", "#bfe6ff", "#ff3b3b"];

function drawEnemy(pen, enemy, health, condition) {
  const size = enemy.boss ? 0.8 : enemy.marks.includes("swarm") ? 0.3 : 0.44;
  disc(pen, "#0004", [0, size * 0.45], size * 0.55);
  if (enemy.air) {
    pen.translate(0, -0.4);
    box(pen, "#ffffffcc", -size, -size * 0.2, size * 2, size * 0.3);
  }
  if (condition & 4) disc(pen, "#6fd3ff99", [0, 0], size * 0.9);
  box(pen, OUTLINES[Math.min(condition & 3, 2)], -size / 2 - 0.04, -size / 2 - 0.04, size + 0.08);
  box(pen, mobColour(enemy.mob), -size / 2, -size / 2, size);
  glyph(pen, enemy.boss ? "#ff3b3b" : "#12151c", "...... ...... .#..#. ...... ..##.. ......", size);
  if (enemy.marks.includes("healer")) glyph(pen, "#ff8ad8", "..... ..#.. .###. ..#.. .....", size);
  if (enemy.marks.includes("splitter")) box(pen, "#12151c", -0.02, -size / 2, 0.04, size);
  if (health < 1) bar(pen, `hsl(${health * 120} 85% 55%)`, -size / 2 - 0.17, size + 0.1, health);
}

function drawStronghold(pen, health) {
  if (health <= 0) {
    return glyph(pen, "#4a4341", "....... ....... #...... #....#. ##..##. ###.### #######", 0.8);
  }
  box(pen, "#2a1417", -0.48, -0.48, 0.96);
  glyph(pen, "#e0483f", "#.#.#.# ####### .#####. .#.#.#. .#####. .##.##. .##.##.", 0.78);
  bar(pen, "#ff6262", -0.6, 0.96, health);
}

function drawChest(pen, opened) {
  box(pen, "#3a2610", -0.36, -0.28, 0.72, 0.6);
  box(pen, opened ? "#5a4026" : "#b97c2c", -0.31, -0.23, 0.62, 0.5);
  box(pen, "#3a2610", -0.31, opened ? -0.23 : -0.07, 0.62, opened ? 0.24 : 0.05);
  if (!opened) box(pen, "#ffe27a", -0.06, -0.11, 0.12, 0.18);
}

function drawSquare(pen, mark, column, row) {
  const grain = (column * 7 + row * 13 + column * row) % 5;
  const light = 33 + ((column + row) % 2) * 2.5 + grain * 0.4;
  box(pen, `hsl(${104 + grain * 2} 33% ${light}%)`, -0.5, -0.5, 1.02);
  if (mark === "#") {
    box(pen, `hsl(220 12% ${21 + grain}%)`, -0.5, -0.5, 1.02);
    glyph(pen, "#ffffff10", "###.#### ###.#### ###.#### ........ #######. #######. #######. .", 1);
  } else if (mark === "S") {
    box(pen, "#1c1030", -0.5, -0.5, 1);
    glyph(pen, "#b266ff", "####### #.....# #.###.# #.#.#.# #.#...# #.##### #......", 0.72);
  } else if (mark === "C") {
    box(pen, "#27488a", -0.5, -0.5, 1);
    glyph(pen, "#eef2f8", "#.#.#.# ####### ####### .#####. .##.##. .#...#. .#...#.", 0.78);
  }
}
