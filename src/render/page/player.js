// Plays each game of the page. The arrow keys drive the one that was touched last.
(() => {
  "use strict";
  const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

  class Player {
    constructor(section) {
      const find = (selector) => section.querySelector(selector);
      const findAll = (selector) => [...section.querySelectorAll(selector)];
      this.section = section;
      this.steps = JSON.parse(section.dataset.steps);
      this.pegs = findAll(".peg");
      this.tiles = findAll(".tile");
      this.moves = findAll(".moves button");
      this.startPoints = this.pegs.map((peg) => peg.getAttribute("transform").match(/-?\d+/g));
      this.startShades = this.tiles.map((tile) => 100 * tile.getAttribute("opacity"));
      this.slider = find("input");
      this.playButton = find(".play");
      this.status = find("output");
      this.timer = null;

      find(".controls").hidden = false;
      find(".back").onclick = () => this.goTo(this.step - 1);
      find(".next").onclick = () => this.goTo(this.step + 1);
      this.playButton.onclick = () => this.toggle();
      this.slider.oninput = () => this.goTo(Number(this.slider.value));
      for (const move of this.moves) move.onclick = () => this.goTo(Number(move.dataset.step));
      this.show(0);
    }

    goTo(step) {
      this.pause();
      this.show(Math.max(0, Math.min(step, this.steps.length)));
    }

    toggle() {
      if (this.timer !== null) return this.pause();
      const advance = () => {
        this.show(this.step === this.steps.length ? 0 : this.step + 1);
        if (this.step === this.steps.length) this.pause();
      };
      // A long game is played faster, so that it takes about half a minute.
      const pause = this.tiles.length ? 100 : Math.max(30, Math.min(700, 30000 / this.steps.length));
      this.playButton.textContent = "Pause";
      this.timer = setInterval(advance, pause);
      advance();
    }

    pause() {
      clearInterval(this.timer);
      this.timer = null;
      this.playButton.textContent = "Play";
    }

    show(step) {
      const points = [...this.startPoints];
      const shades = [...this.startShades];
      const removed = new Set();
      for (const { jump, tiles = [] } of this.steps.slice(0, step)) {
        for (const [tile, shade] of tiles) shades[tile] = shade;
        if (!jump) continue;
        points[jump[0]] = jump.slice(2);
        removed.add(jump[1]);
      }
      const last = this.steps[step - 1];
      this.tiles.forEach((tile, index) => (tile.style.opacity = shades[index] / 100));
      this.pegs.forEach((peg, index) => {
        peg.style.transform = `translate(${points[index][0]}px, ${points[index][1]}px)`;
        peg.classList.toggle("removed", removed.has(index));
        peg.classList.toggle("jumper", index === last?.jump?.[0]);
      });

      const current = step && this.moves.find((move) => Number(move.dataset.step) >= step);
      for (const move of this.moves) move.setAttribute("aria-current", move === current);
      const left = counted(this.section.dataset.pegs - (last?.played ?? 0), "peg");
      const jump = last && `Jump ${last.played.toLocaleString("en")}${last.name ? `: ${last.name}` : ""}`;
      this.status.textContent = `${jump ?? "Start"} · ${left}`;
      this.slider.value = this.step = step;
    }
  }

  const players = [...document.querySelectorAll(".player")].map((section) => new Player(section));
  let active = players[0];
  for (const player of players) {
    const area = player.section.closest("details") ?? player.section;
    for (const type of ["click", "focusin"]) area.addEventListener(type, () => (active = player));
  }

  document.addEventListener("keydown", (event) => {
    const isHidden = active?.section.closest("details:not([open])");
    if (!active || isHidden || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = {
      ArrowLeft: active.step - 1,
      ArrowRight: active.step + 1,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (step !== undefined) active.goTo(step);
    else if (event.key === " " && !event.target.closest?.("button, summary")) active.toggle();
    else return;
    event.preventDefault();
  });
})();
