// The page's controls. Names from the game are only ever set as text, never as markup.

const element = id => document.getElementById(id);
const [board, slider] = [element("board"), element("slider")];
const ground = document.createElement("canvas");
const [columns, rows] = [game.grid[0].length, game.grid.length];
const isMatch = games.length > 1;
const SIDES = ["Red", "Blue"];
/** In squares, with one between two boards. */
const width = games.length * (columns + 1) - 1;
const ticks = Math.min(...games.map(each => each.ticks));
/** Each shows one figure of one board at a tick. */
const readouts = [];
const view = { tick: 0, playing: false, pointer: null, scale: 1, time: 0 };

function resize() {
  const { clientWidth, clientHeight } = element("stage");
  const fit = Math.min(clientWidth / width, clientHeight / rows, 96);
  view.scale = Math.max(1, Math.floor(fit * devicePixelRatio));
  for (const [canvas, squares] of [[board, width], [ground, columns]]) {
    Object.assign(canvas, { width: squares * view.scale, height: rows * view.scale });
    canvas.getContext("2d").scale(view.scale, view.scale);
  }
  board.style.width = `${board.width / devicePixelRatio}px`;
  drawGround(ground.getContext("2d"));
  show(view.tick);
}

function clock(tick) {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Where a board's first column starts, and its direction: red's mirrors blue's. */
function placeOf(index) {
  return isMatch && index === 0 ? [columns, -1] : [index * (columns + 1), 1];
}

function show(tick) {
  view.tick = tick = Math.max(0, Math.min(ticks, tick));
  const pen = board.getContext("2d");
  pen.clearRect(0, 0, width, rows);
  element("tip").hidden = true;
  eachGame(index => {
    const [left, direction] = placeOf(index);
    pen.save();
    pen.transform(direction, 0, 0, 1, left, 0);
    pen.drawImage(ground, 0, 0, columns, rows);
    drawScene(pen, tick, showTip(tick, index));
    pen.restore();
    readouts[index].forEach(showFigure => showFigure(tick));
  });
  slider.value = tick;
  element("clock").textContent = `${clock(tick)} / ${clock(ticks)}`;
  element("outcome").hidden = !games.every(each => each.outcome) || tick < ticks;
}

/** Names the enemy or tower under the pointer, and returns the tower. */
function showTip(tick, index) {
  const tip = element("tip");
  if (!view.pointer) return undefined;
  const { offsetX, offsetY, clientX, clientY } = view.pointer;
  const [across, y] = [offsetX, offsetY].map(pixels => pixels * devicePixelRatio / view.scale);
  const [left, direction] = placeOf(index);
  const x = (across - left) * direction;
  const near = at => Math.abs(at[0] - x) < 0.5 && Math.abs(at[1] - y) < 0.5;
  const tower = towersAt(tick).find(tower => near(centre(tower.at)));
  const enemy = enemiesAt(tick).find(enemy => near(enemyPosition(enemy, tick)));
  if (tower) tip.textContent = `${tower.kind.name}, level ${valueAt(tower.level, tick)}`;
  else if (enemy) tip.textContent = enemy.name ?? enemy.mob.replaceAll("_", " ");
  if (tower || enemy) tip.hidden = false;
  Object.assign(tip.style, { left: `${clientX + 14}px`, top: `${clientY + 14}px` });
  return tower;
}

function setPlaying(playing) {
  if (playing && view.tick >= ticks) show(0);
  view.playing = playing;
  element("play").textContent = playing ? "Pause" : "Play";
}

function animate(time) {
  // A tab in the background gets no frames, and should not skip ahead when it returns.
  const seconds = Math.min(0.25, (time - view.time) / 1000);
  view.time = time;
  if (view.playing) {
    show(view.tick + seconds * TICKS_PER_SECOND * element("speed").value);
    if (view.tick >= ticks) setPlaying(false);
  }
  requestAnimationFrame(animate);
}

function addMarks(entries, className) {
  for (const [tick] of entries) {
    const mark = Object.assign(document.createElement("i"), { className });
    mark.style.left = `${100 * tick / ticks}%`;
    element("marks").append(mark);
  }
}

function addReadouts(index) {
  const list = element("header").appendChild(document.createElement("dl"));
  const add = (label, className, read) => {
    const term = Object.assign(document.createElement("dt"), { textContent: label });
    const figure = Object.assign(document.createElement("dd"), { className });
    list.appendChild(document.createElement("div")).append(term, figure);
    return tick => { figure.textContent = read(tick).toLocaleString("en"); };
  };
  if (isMatch) list.className = SIDES[index].toLowerCase();
  readouts.push([
    isMatch
      ? add(`${SIDES[index]}'s income`, "income", tick => valueAt(game.income, tick))
      : add("Wave", "wave", tick => valueAt(game.wave, tick) || "–"),
    add("Gold", "gold", tick => valueAt(game.gold, tick)),
    add("Castle", "castle", tick => `${valueAt(game.castle, tick)} / ${game.castle_health}`),
    add("Enemies", "enemies", tick => enemiesAt(tick).length),
  ]);
}

function addOutcome() {
  const winner = games.findIndex(each => each.outcome === "won");
  const [won, lost] = isMatch ? [`${SIDES[winner]} wins`, "Draw"] : ["Victory", "Defeat"];
  element("outcome").className = winner < 0 ? "lost" : "won";
  element("outcome").textContent = winner < 0 ? lost : won;
}

function addLegend() {
  const kinds = new Map(games.flatMap(each => each.kinds).map(kind => [kind.id, kind]));
  for (const kind of kinds.values()) {
    const icon = Object.assign(document.createElement("canvas"), { width: 44, height: 44 });
    const pen = icon.getContext("2d");
    pen.setTransform(44, 0, 0, 44, 22, 22);
    drawTower(pen, kind, 1);
    element("legend").appendChild(document.createElement("li")).append(icon, kind.name);
  }
}

function listen() {
  element("play").onclick = () => setPlaying(!view.playing);
  slider.oninput = () => show(Number(slider.value));
  board.onpointermove = board.onpointerleave = event => {
    view.pointer = event.type === "pointermove" ? event : null;
    show(view.tick);
  };
  document.onkeydown = event => {
    if (event.target.matches("button, select")) return;
    if (event.key === " ") setPlaying(!view.playing);
    else if (event.key === "ArrowLeft") show(view.tick - TICKS_PER_SECOND);
    else if (event.key === "ArrowRight") show(view.tick + TICKS_PER_SECOND);
    else return;
    event.preventDefault();
  };
  new ResizeObserver(resize).observe(element("stage"));
}

function start() {
  document.title = `${game.title} · Rampart replay`;
  element("title").textContent = game.title;
  slider.max = ticks;
  if (isMatch) element("header").className = "match";
  else addMarks(game.wave.filter(([, wave]) => wave > 0), "wave");
  eachGame(index => {
    addReadouts(index);
    addMarks(game.castle.slice(1), "leak");
  });
  addOutcome();
  addLegend();
  listen();
  // A link that ends in #tick=1200 opens paused at that moment.
  const linked = /tick=(\d+)/.exec(location.hash);
  view.tick = Number(linked?.[1] ?? 0);
  resize();
  setPlaying(!linked && !matchMedia("(prefers-reduced-motion)").matches);
  requestAnimationFrame(animate);
}

start();
