// The stage of a game on a page: the SVG beside its controls.

/** @param {HTMLElement} section @returns {import("./player.js").Stage} */
export function figureStage(section) {
  const figure = /** @type {HTMLElement} */ (section.querySelector("figure"));
  const pegs = /** @type {SVGElement[]} */ ([...figure.querySelectorAll(".peg")]);
  const tiles = /** @type {SVGElement[]} */ ([...figure.querySelectorAll(".tile")]);
  const startPoints = pegs.map((peg) => [...(peg.getAttribute("transform")?.match(/-?\d+/g) ?? [])].map(Number));
  const startShades = tiles.map((tile) => 100 * Number(tile.getAttribute("opacity")));
  const abovePegs = document.createComment("");
  pegs.at(-1)?.after(abovePegs);
  const numbers = [...figure.querySelectorAll(".on-ball")];
  keepLabelsInView(figure);

  return (steps, step, previous, milliseconds) => {
    const [points, shades, removed] = [[...startPoints], [...startShades], new Set()];
    for (const { jump, tiles: changes = [] } of steps.slice(0, step)) {
      for (const [tile, shade] of changes) shades[tile] = shade;
      if (!jump) continue;
      points[jump[0]] = jump.slice(2);
      removed.add(jump[1]);
    }
    // On a step back, the peg that moves is that of the jump which is undone. It is not the one to mark.
    const mover = steps[step === previous - 1 ? step : step - 1]?.jump?.[0];
    if (mover !== undefined) {
      abovePegs.before(pegs[mover]);
      // An element that has just been moved has no style to make a transition from, until it is measured.
      pegs[mover].getBoundingClientRect();
      reveal(figure, points[mover]);
    }
    figure.style.setProperty("--flight", `${milliseconds}ms`);
    tiles.forEach((tile, index) => (tile.style.opacity = String(shades[index] / 100)));
    pegs.forEach((peg, index) => {
      peg.style.transform = `translate(${points[index][0]}px, ${points[index][1]}px)`;
      peg.classList.toggle("removed", removed.has(index));
      peg.classList.toggle("jumper", index === steps[step - 1]?.jump?.[0]);
    });
    const taken = new Set(points.filter((_, index) => !removed.has(index)).map(String));
    for (const number of numbers) number.classList.toggle("bare", !taken.has(String(placeOf(number))));
  };
}

/** @param {Element} text */
function placeOf(text) {
  return ["x", "y"].map((name) => Number(text.getAttribute(name)));
}

/**
 * On a board that scrolls, the names of the columns stay at the top, and those of the rows at the left.
 * @param {HTMLElement} figure
 */
function keepLabelsInView(figure) {
  const labels = /** @type {SVGElement[]} */ ([...figure.querySelectorAll(".axis")]);
  const top = Math.min(...labels.map((label) => placeOf(label)[1]));
  const columns = new Set(labels.filter((label) => placeOf(label)[1] === top));
  // The labels of a triangle stand along its slopes.
  if (columns.size < 2) return;
  figure.addEventListener("scroll", () => {
    const scale = (figure.querySelector("svg")?.viewBox.baseVal.width ?? 1) / figure.scrollWidth;
    const [across, down] = [figure.scrollLeft, figure.scrollTop].map((pixels) => pixels * scale);
    for (const label of labels) label.style.translate = columns.has(label) ? `0 ${down}px` : `${across}px 0`;
  });
}

/**
 * A board that is larger than the window scrolls, and follows the game.
 * @param {HTMLElement} figure @param {number[]} point in the units of the drawing
 */
function reveal(figure, [x, y]) {
  const { width = 1, height = 1 } = figure.querySelector("svg")?.viewBox.baseVal ?? {};
  const across = (x / width) * figure.scrollWidth - figure.scrollLeft - figure.clientWidth / 2;
  const down = (y / height) * figure.scrollHeight - figure.scrollTop - figure.clientHeight / 2;
  if (Math.abs(across) > 0.3 * figure.clientWidth) figure.scrollLeft += across;
  if (Math.abs(down) > 0.3 * figure.clientHeight) figure.scrollTop += down;
}
