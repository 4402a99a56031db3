const maxTitleLength = 90; // past this, template arguments bury the name

// start joins the list, the code and the graphs.
function start() {
  const readJSON = id => JSON.parse(byID(id).textContent);
  const entries = readJSON("entries");
  const code = new CodeView(byID("code"), row => goTo(row, {scrollCode: false}));
  const graphs = [...document.querySelectorAll(".graph")].map((pane, side) => new GraphView(pane, `block${side}-`, index => {
    const {line} = code.detail.sides[side].blocks[index];
    goTo(code.rows.findIndex(row => row.lines[side] === line));
  }));
  const list = new ListView(entries, open);
  let hunks = [], wantsGraphs = true, scale = 1; // a hunk is the first row of a run of changed rows

  function open({index, title, short, symbol}) {
    const isLong = title.length > maxTitleLength && title !== short;
    byID("title").textContent = isLong ? short : title;
    byID("signature").textContent = isLong ? title : "";
    byID("symbol").textContent = byID("symbol").title = symbol === title ? "" : symbol;
    history.replaceState(null, "", "#" + encodeURIComponent(symbol));
    code.show(readJSON("detail" + index));
    hunks = code.rows.flatMap((row, i) => !row.isSame && (i === 0 || code.rows[i - 1].isSame) ? [i] : []);
    showGraphs();
    goTo(hunks[0] ?? 0, {scrollCode: hunks[0] > 10});
  }

  function showGraphs() {
    const sides = code.detail.sides.map(side => side.blocks), hasBlocks = sides.some(blocks => blocks.length);
    byID("toggle").setAttribute("aria-pressed", wantsGraphs);
    byID("graphs").hidden = byID("legend").hidden = !wantsGraphs || !hasBlocks;
    graphs.forEach((graph, side) => graph.show(wantsGraphs ? sides[side] : []));
    byID("blocks").textContent = `${sides[0].length.toLocaleString("en")} → ${counted(sides[1].length, "block")}`;
    byID("graphs").style.setProperty("--needed", Math.max(...graphs.map(graph => graph.layout.height)) + "px");
    zoom(Math.min(...graphs.map(graph => graph.fittingScale(byID("graphs").clientHeight))));
  }

  function zoom(to) {
    scale = clamp(to, 0.1, 2);
    graphs.forEach(graph => graph.setScale(scale));
  }

  // goTo marks a row, and in each graph the block that the row is in.
  function goTo(row, {scrollCode = true} = {}) {
    code.select(row, {scroll: scrollCode});
    graphs.forEach((graph, side) => {
      const line = code.rows.findLast(({lines}, i) => i <= row && lines[side] !== undefined)?.lines[side];
      graph.select(graph.blocks.findLastIndex(block => block.line <= line));
    });
    byID("position").textContent = `${hunks.filter(hunk => hunk <= row).length} of ${counted(hunks.length, "change")}`;
  }

  const buttons = {
    next: () => goTo(hunks.find(hunk => hunk > code.current) ?? code.current),
    previous: () => goTo(hunks.findLast(hunk => hunk < code.current) ?? code.current),
    larger: () => zoom(scale * 1.3),
    smaller: () => zoom(scale / 1.3),
    toggle: () => {
      wantsGraphs = !wantsGraphs;
      showGraphs();
      goTo(code.current, {scrollCode: false});
    },
  };
  for (const id in buttons) byID(id).addEventListener("click", buttons[id]);
  onKeys(document, {
    "/": () => { byID("search").focus(); byID("search").select(); }, j: () => list.step(1), k: () => list.step(-1),
    n: buttons.next, p: buttons.previous, g: buttons.toggle, "+": buttons.larger, "-": buttons.smaller,
  }, event => !event.target.matches("input, select"));

  const openLinked = () => list.choose(
    entries.find(entry => "#" + encodeURIComponent(entry.symbol) === location.hash) ?? list.current ?? list.shown[0] ?? entries[0]);
  addEventListener("hashchange", openLinked);
  openLinked();
}
