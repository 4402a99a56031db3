// GraphView draws one side's control-flow graph, a band of layers at a time, as each comes into sight.

const bandHeight = 800, maxLabelLength = 22, letterWidth = 6.7;

class GraphView {
  constructor(pane, id, onChoose) {
    Object.assign(this, {pane, id, blocks: []});
    pane.addEventListener("scroll", () => this.drawVisible());
    new ResizeObserver(() => this.drawVisible()).observe(pane);
    const choose = index => this.blocks.length && onChoose(clamp(index, 0, this.blocks.length - 1));
    pane.addEventListener("click", event => {
      const node = event.target.closest(".block");
      if (node) choose(+node.dataset.index);
    });
    onKeys(pane, {
      ArrowDown: () => choose(this.current + 1), ArrowUp: () => choose(this.current - 1),
      Home: () => choose(0), End: () => choose(Infinity),
    });
  }

  show(blocks) {
    Object.assign(this, {blocks, current: -1, bands: [], layout: {width: 0, height: 0}});
    this.pane.removeAttribute("aria-activedescendant");
    if (!blocks.length) return this.pane.replaceChildren(html("p", {class: "message"}, "No body"));
    this.labels = blocks.map(({name}) => name.length > maxLabelLength ? "…" + name.slice(1 - maxLabelLength) : name);
    this.layout = layOut(blocks.map(({succs}, i) => ({succs, width: Math.max(36, this.labels[i].length * letterWidth + 14)})));
    const {nodes, edges, width, height} = this.layout;
    const band = y => this.bands[Math.floor(y / bandHeight)] ??= {nodes: [], links: []};
    nodes.forEach((node, i) => band(node.y).nodes.push(i));
    this.farTargets = []; // by block: those that are named beside it, for want of a line
    for (const edge of edges) {
      if (edge.route) edge.route.slice(1).forEach((lower, i) => band(lower.y).links.push({edge, upper: edge.route[i], lower}));
      else if (edge.from === edge.to) band(edge.to.y).links.push({edge});
      else (this.farTargets[edge.from.id] ??= []).push(edge.to.id);
    }
    this.picture = svg("svg", {viewBox: `0 0 ${width} ${height}`, role: "none"});
    this.pane.replaceChildren(this.picture);
  }

  // fittingScale shows the whole graph in a pane of this height, as far as its labels stay legible.
  fittingScale(height) {
    return clamp(Math.min((this.pane.offsetWidth - 14) / this.layout.width, height / this.layout.height), 0.75, 1);
  }

  setScale(scale) {
    if (!this.blocks.length) return;
    this.scale = scale;
    fillIn(this.picture, {width: this.layout.width * scale, height: this.layout.height * scale}, []);
    this.centreOn(Math.max(this.current, 0));
  }

  centreOn(index) {
    const {pane, scale} = this, {x, y} = this.layout.nodes[index];
    pane.scrollTo(x * scale - pane.clientWidth / 2, y * scale - pane.clientHeight / 2);
    this.drawVisible();
  }

  // select marks a block, or none for -1.
  select(index) {
    byID(this.id + this.current)?.removeAttribute("aria-selected");
    this.current = index;
    if (index < 0) return;
    this.centreOn(index);
    byID(this.id + index)?.setAttribute("aria-selected", true);
    this.pane.setAttribute("aria-activedescendant", this.id + index);
  }

  drawVisible() {
    if (!this.blocks.length) return;
    const bandAt = y => Math.floor(y / this.scale / bandHeight), top = this.pane.scrollTop;
    for (let i = bandAt(top) - 1; i <= bandAt(top + this.pane.clientHeight) + 1; i++) {
      const band = this.bands[i];
      if (!band) continue;
      delete this.bands[i];
      for (const isBack of [false, true]) {
        const strokes = band.links.filter(link => link.edge.isBack === isBack).map(strokeOf), kind = isBack ? " back" : "";
        this.picture.prepend(
          svg("path", {class: "edges" + kind, d: strokes.map(stroke => stroke.line).join("")}),
          svg("path", {class: "heads" + kind, d: strokes.map(stroke => stroke.head).join("")}));
      }
      for (const index of band.nodes) this.picture.append(this.drawBlock(index));
    }
  }

  drawBlock(index) {
    const {x, y, width} = this.layout.nodes[index], {name, state} = this.blocks[index];
    const far = this.farTargets[index] ?? [];
    const farNote = `→ ${this.labels[far[0]]}${far.length > 1 ? ` +${far.length - 1}` : ""}`;
    return svg("g", {class: "block " + state, id: this.id + index, "data-index": index, role: "option"},
      svg("title", {}, `${name} (${state})`),
      svg("rect", {x: x - width / 2, y: y - blockHeight / 2, width, height: blockHeight, rx: 4}),
      svg("text", {x, y: y + 4}, this.labels[index]),
      far.length ? svg("text", {class: "far", x: x + width / 2 + 3, y: y + 4}, farNote) : "");
  }
}

// strokeOf returns the SVG paths {line, head} for the part of an edge between two neighbouring layers, or for a self-edge.
function strokeOf({edge: {to, isBack}, upper, lower}) {
  if (!upper) {
    const x = to.x + to.width / 2;
    return {line: `M${x},${to.y + 5}c16,4 16,-10 5,-10`, head: `M${x},${to.y - 5}l6,-3v6z`};
  }
  // An edge meets a block on the side where it comes from. A back edge keeps clear of the forward one beside it.
  const portX = (node, other) => {
    const reach = Math.max(0, node.width / 2 - 5);
    return node.x + clamp((other.x - node.x) / 4 + (isBack ? 9 : 0), -reach, reach);
  };
  const [x1, x2] = [portX(upper, lower), portX(lower, upper)];
  const [top, bottom] = [upper.y + blockHeight / 2, lower.y - blockHeight / 2];
  const [y1, y2] = [top + (upper === to ? 5 : 0), bottom - (lower === to ? 5 : 0)], middle = (y1 + y2) / 2;
  return {
    line: `M${x1},${upper.width ? y1 : upper.y}V${y1}C${x1},${middle} ${x2},${middle} ${x2},${y2}V${lower.width ? y2 : lower.y}`,
    head: lower === to ? `M${x2},${bottom}l-3,-6h6z` : upper === to ? `M${x1},${top}l-3,6h6z` : "",
  };
}
