// A layered (Sugiyama) layout of a control-flow graph, in close to linear time.

const blockHeight = 20, layerPitch = 42, blockGap = 14, graphMargin = 16;

// maxBends bounds the points at which edges cross layers, as many long edges need a quadratic number of those.
const maxBends = 10000;

// A bend is a node without a block or a width.
const newNode = (id, width, layer) => ({id, width, layer, x: NaN, y: 0, key: NaN, above: [], below: []});

// layOut takes blocks as {width, succs}. It returns a node {id, x, y, width} for each, and edges {from, to, isBack, route}.
// A route lists the nodes and bends from top to bottom. A self-edge has none, nor has an edge that needed too many bends.
function layOut(blocks) {
  const nodes = blocks.map(({width}, id) => newNode(id, width, 0));
  const {order, edges} = rankNodes(blocks, nodes);
  const layers = [];
  const addToLayer = node => (layers[node.layer] ??= []).push(node);
  order.forEach(addToLayer);
  routeEdges(edges, addToLayer);
  for (const [list, neighbours] of sweeps(layers, 3)) orderLayer(list, neighbours);
  for (const [list, neighbours] of sweeps(layers, 5)) placeLayer(list, neighbours);

  const all = layers.flat();
  const left = all.reduce((least, node) => Math.min(least, node.x - node.width / 2), Infinity);
  for (const node of all) {
    node.x += 2 * graphMargin - left;
    node.y = graphMargin + blockHeight / 2 + node.layer * layerPitch;
  }
  const width = all.reduce((most, node) => Math.max(most, node.x + node.width / 2), 0) + 2 * graphMargin;
  return {nodes, edges, width, height: (layers.length - 1) * layerPitch + blockHeight + 2 * graphMargin};
}

// rankNodes puts each node below its predecessors, apart from those that close a loop.
function rankNodes(blocks, nodes) {
  const postorder = [], seen = new Set();
  blocks.forEach((_, root) => {
    if (seen.has(root)) return;
    seen.add(root);
    for (const path = [{id: root, left: [...blocks[root].succs]}]; path.length;) {
      const next = path.at(-1).left.pop();
      if (next === undefined) {
        postorder.push(path.pop().id);
      } else if (!seen.has(next)) {
        seen.add(next);
        path.push({id: next, left: [...blocks[next].succs]});
      }
    }
  });
  const edges = [], done = new Set();
  for (const id of postorder.reverse()) {
    done.add(id);
    for (const succ of new Set(blocks[id].succs)) {
      const edge = {from: nodes[id], to: nodes[succ], isBack: done.has(succ)};
      if (!edge.isBack) edge.to.layer = Math.max(edge.to.layer, edge.from.layer + 1);
      edges.push(edge);
    }
  }
  return {order: postorder.map(id => nodes[id]), edges};
}

// routeEdges gives each edge a bend in every layer that it crosses. The forward edges to one block share their bends, as
// do the back edges, so that a hundred early exits make one trunk. The trunks with the fewest bends to an edge come first.
function routeEdges(edges, addToLayer) {
  const span = edge => Math.abs(edge.to.layer - edge.from.layer), trunks = new Map();
  for (const edge of edges.filter(span).sort((a, b) => span(a) - span(b))) {
    const key = edge.isBack ? ~edge.to.id : edge.to.id;
    if (trunks.has(key)) trunks.get(key).push(edge);
    else trunks.set(key, [edge]);
  }
  const cost = trunk => span(trunk.at(-1)) / trunk.length;
  let spare = maxBends;
  for (const trunk of [...trunks.values()].sort((a, b) => cost(a) - cost(b))) {
    let tip = trunk[0].to;
    for (const edge of trunk) {
      const step = edge.isBack ? -1 : 1, needed = Math.abs(tip.layer - edge.from.layer) - 1;
      if (needed > spare) break;
      spare -= needed;
      const route = [edge.from];
      for (let n = 1; n <= needed; n++) route.push(newNode(-1, 0, edge.from.layer + n * step));
      route.slice(1).forEach(addToLayer);
      route.push(tip);
      tip = route[1];
      edge.route = edge.isBack ? route.reverse() : route;
      for (let i = 1; i < route.length; i++) {
        route[i - 1].below.push(route[i]);
        route[i].above.push(route[i - 1]);
      }
    }
  }
}

// sweeps goes down the layers and up again by turns, and names the neighbours that each should follow.
function* sweeps(layers, count) {
  for (let n = 0; n < count; n++) {
    for (const list of n % 2 ? [...layers].reverse() : layers) yield [list, n % 2 ? "below" : "above"];
  }
}

const meanX = (nodes, otherwise) => nodes.length ? nodes.reduce((sum, node) => sum + node.x, 0) / nodes.length : otherwise;

// orderLayer sorts a layer by the barycentres of the neighbours, which makes for few crossings.
function orderLayer(list, neighbours) {
  list.forEach((node, i) => node.key = meanX(node[neighbours], isNaN(node.x) ? i : node.x));
  list.sort((a, b) => a.key - b.key).forEach((node, i) => node.x = i - (list.length - 1) / 2);
}

// placeLayer moves each node as near to its neighbours as order and spacing allow. Nodes that would overlap move as one
// group, to the mean of their wishes (isotonic regression by pooling).
function placeLayer(list, neighbours) {
  const groups = [], offsets = [];
  list.forEach((node, i) => {
    offsets[i] = i && offsets[i - 1] + (list[i - 1].width + node.width) / 2 + blockGap;
    const group = {first: i, count: 1, sum: meanX(node[neighbours], node.x) - offsets[i]};
    while (groups.length && groups.at(-1).sum / groups.at(-1).count > group.sum / group.count) {
      const {first, count, sum} = groups.pop();
      Object.assign(group, {first, count: group.count + count, sum: group.sum + sum});
    }
    groups.push(group);
  });
  for (const {first, count, sum} of groups) {
    for (let i = first; i < first + count; i++) list[i].x = sum / count + offsets[i];
  }
}
