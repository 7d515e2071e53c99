// The page's controls. Names from the game are only ever set as text, never as markup.

const element = id => document.getElementById(id);
const [board, slider] = [element("board"), element("slider")];
const ground = document.createElement("canvas");
const [columns, rows] = [game.grid[0].length, game.grid.length];
const view = { tick: 0, playing: false, pointer: null, scale: 1, time: 0 };

function resize() {
  const { clientWidth, clientHeight } = element("stage");
  const fit = Math.min(clientWidth / columns, clientHeight / rows, 96);
  view.scale = Math.max(1, Math.floor(fit * devicePixelRatio));
  for (const canvas of [board, ground]) {
    Object.assign(canvas, { width: columns * view.scale, height: rows * view.scale });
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

function show(tick) {
  view.tick = tick = Math.max(0, Math.min(game.ticks, tick));
  const pen = board.getContext("2d");
  pen.drawImage(ground, 0, 0, columns, rows);
  drawScene(pen, tick, showTip(tick));
  slider.value = tick;
  element("clock").textContent = `${clock(tick)} / ${clock(game.ticks)}`;
  element("wave").textContent = valueAt(game.wave, tick) || "–";
  element("gold").textContent = valueAt(game.gold, tick).toLocaleString("en");
  element("castle").textContent = `${valueAt(game.castle, tick)} / ${game.castle_health}`;
  element("enemies").textContent = enemiesAt(tick).length;
  element("outcome").hidden = !game.outcome || tick < game.ticks;
}

/** Names the enemy or tower under the pointer, and returns the tower. */
function showTip(tick) {
  const tip = element("tip");
  tip.hidden = true;
  if (!view.pointer) return undefined;
  const { offsetX, offsetY, clientX, clientY } = view.pointer;
  const [x, y] = [offsetX, offsetY].map(pixels => pixels * devicePixelRatio / view.scale);
  const near = at => Math.abs(at[0] - x) < 0.5 && Math.abs(at[1] - y) < 0.5;
  const tower = towersAt(tick).find(tower => near(centre(tower.at)));
  const enemy = enemiesAt(tick).find(enemy => near(enemyPosition(enemy, tick)));
  if (tower) tip.textContent = `${tower.kind.name}, level ${valueAt(tower.level, tick)}`;
  else if (enemy) tip.textContent = enemy.name ?? enemy.mob.replaceAll("_", " ");
  tip.hidden = !tower && !enemy;
  Object.assign(tip.style, { left: `${clientX + 14}px`, top: `${clientY + 14}px` });
  return tower;
}

function setPlaying(playing) {
  if (playing && view.tick >= game.ticks) show(0);
  view.playing = playing;
  element("play").textContent = playing ? "Pause" : "Play";
}

function animate(time) {
  // A tab in the background gets no frames, and should not skip ahead when it returns.
  const seconds = Math.min(0.25, (time - view.time) / 1000);
  view.time = time;
  if (view.playing) {
    show(view.tick + seconds * TICKS_PER_SECOND * element("speed").value);
    if (view.tick >= game.ticks) setPlaying(false);
  }
  requestAnimationFrame(animate);
}

function addMarks(entries, className) {
  for (const [tick] of entries) {
    const mark = Object.assign(document.createElement("i"), { className });
    mark.style.left = `${100 * tick / game.ticks}%`;
    element("marks").append(mark);
  }
}

function addLegend() {
  for (const kind of game.kinds) {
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
  element("outcome").className = game.outcome;
  element("outcome").textContent = game.outcome === "won" ? "Victory" : "Defeat";
  slider.max = game.ticks;
  addMarks(game.wave.filter(([, wave]) => wave > 0), "wave");
  addMarks(game.castle.slice(1), "leak");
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
