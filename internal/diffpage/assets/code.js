// CodeView shows both sides of a change, and makes each chunk of rows only when it comes near the window.

const chunkRows = 100, lineHeight = 18, maxOpenRemarks = 3;

class CodeView {
  constructor(pane, onChoose) {
    this.pane = pane;
    this.observer = new IntersectionObserver(
      seen => seen.forEach(({isIntersecting, target}) => isIntersecting && this.fill(this.chunks.indexOf(target))),
      {root: pane, rootMargin: "1500px 0px"});
    pane.addEventListener("mousedown", event => {
      const cell = event.target.closest(".cell");
      if (!cell) return;
      pane.dataset.selecting = cell.previousSibling ? 1 : 0; // a drag selects the text of one side
      onChoose(+cell.parentNode.dataset.index);
    });
  }

  show(detail) {
    const rows = alignRows(detail);
    Object.assign(this, {detail, rows, newNames: renamings(rows, detail.sides), current: -1, chunks: [], remarks: [[], []]});
    for (const remark of detail.remarks) (this.remarks[remark.side][remark.line] ??= []).push(remark);
    this.observer.disconnect();
    this.pane.replaceChildren();
    const unplaced = detail.remarks.filter(remark => remark.line < 0);
    if (unplaced.length) this.pane.append(remarkList(unplaced, " with no line"));
    for (let first = 0; first < rows.length; first += chunkRows) {
      const chunk = html("div", {style: `height: ${Math.min(chunkRows, rows.length - first) * lineHeight}px`});
      this.chunks.push(chunk);
      this.pane.append(chunk);
      this.observer.observe(chunk);
    }
    this.fill(0);
    this.pane.scrollTop = 0;
  }

  fill(n) {
    const chunk = this.chunks[n];
    if (!chunk || chunk.firstChild) return;
    chunk.append(...this.rows.slice(n * chunkRows, (n + 1) * chunkRows).map((row, i) => this.drawRow(row, n * chunkRows + i)));
    chunk.style.height = "";
  }

  drawRow({lines, isSame, isAlike}, index) {
    const texts = lines.map((line, side) => this.detail.sides[side].lines[line]);
    const marked = isAlike && markWords(texts[0], texts[1], this.newNames);
    return html("div", {class: "row halves", "data-index": index}, ...texts.map((text, side) => {
      if (text === undefined) return html("div", {class: "cell absent"});
      const words = marked ? marked[side].map(run => run.differs ? html("mark", {}, run.text) : run.text) : [text];
      const cell = html("div", {class: "cell " + (isSame ? "same" : side ? "added" : "removed")},
        html("div", {class: isLabel(text) ? "text label" : "text"}, ...words));
      const why = side && this.detail.whys[lines[side]], remarks = this.remarks[side][lines[side]];
      if (why) cell.append(html("div", {class: "why"}, "; " + why));
      if (remarks) cell.append(remarks.length > maxOpenRemarks ? remarkList(remarks, "") : html("div", {}, ...remarks.map(drawRemark)));
      return cell;
    }));
  }

  select(index, {scroll}) {
    this.pane.querySelector(".current")?.classList.remove("current");
    this.current = index;
    const n = Math.floor(index / chunkRows);
    for (const near of [n - 1, n, n + 1]) this.fill(near);
    const row = this.chunks[n].children[index % chunkRows];
    row.classList.add("current");
    if (scroll) row.scrollIntoView();
  }
}

function drawRemark({kind, pass, message, source}) {
  return html("div", {class: "remark", "data-kind": kind},
    html("b", {}, `${kind} · ${pass}`), message, html("small", {title: source}, source.replace(/.*[/\\]/, "")));
}

// remarkList folds up more than a few remarks, and draws them when they are opened.
function remarkList(remarks, suffix) {
  const list = html("details", {}, html("summary", {}, counted(remarks.length, "remark") + suffix));
  const draw = () => remarks.forEach(remark => list.append(drawRemark(remark)));
  list.open = remarks.length <= maxOpenRemarks;
  if (list.open) draw();
  else list.addEventListener("toggle", draw, {once: true});
  return list;
}
