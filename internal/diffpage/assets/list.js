// ListView lists the changes that match the search. Only the items in sight exist.

const itemHeight = 46; // as in the style sheet

class ListView {
  constructor(entries, onChoose) {
    Object.assign(this, {entries, onChoose, pane: byID("list"), shown: []});
    entries.forEach((entry, index) => Object.assign(entry, {index, key: `${entry.title} ${entry.short} ${entry.symbol}`.toLowerCase()}));
    this.pane.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.pane);
    this.pane.addEventListener("click", event => {
      const item = event.target.closest(".item");
      if (item) this.choose(entries[item.dataset.index]);
    });
    for (const id of ["search", "order"]) byID(id).addEventListener("input", () => this.filter());
    const steps = {ArrowDown: () => this.step(1), ArrowUp: () => this.step(-1), PageDown: () => this.step(10), PageUp: () => this.step(-10)};
    onKeys(this.pane, {...steps, Home: () => this.step(-Infinity), End: () => this.step(Infinity), Enter: () => byID("code").focus()});
    onKeys(byID("search"), {...steps, Enter: () => { this.step(0); this.pane.focus(); }});
    this.filter();
  }

  filter() {
    const words = byID("search").value.toLowerCase().split(/\s+/);
    const size = entry => entry.added + entry.removed;
    const rank = entry => entry.kind !== "function" ? 2 : entry.state !== "changed" ? 1 : 0;
    const matches = text => words.every(word => text.includes(word));
    const found = this.entries.filter(entry => matches(entry.key));
    found.sort(byID("order").selectedIndex ? (a, b) => size(b) - size(a) : (a, b) => rank(a) - rank(b));
    const isVisibleMatch = entry => matches(entry.short.toLowerCase()); // and not only in a template argument
    this.shown = [...found.filter(isVisibleMatch), ...found.filter(entry => !isVisibleMatch(entry))];
    const total = counted(this.entries.length, "change");
    byID("count").textContent = this.shown.length < this.entries.length ? `${this.shown.length} of ${total}` : total;
    byID("items").style.height = this.shown.length * itemHeight + "px";
    this.pane.scrollTop = 0;
    this.draw();
  }

  step(by) {
    const at = this.shown.indexOf(this.current);
    if (this.shown.length) this.choose(this.shown[clamp(at + by, 0, this.shown.length - 1)]);
  }

  choose(entry) {
    const isNew = entry !== this.current, top = this.shown.indexOf(entry) * itemHeight;
    this.current = entry;
    this.pane.scrollTop = clamp(this.pane.scrollTop, top + itemHeight - this.pane.clientHeight, top);
    this.pane.setAttribute("aria-activedescendant", "item" + entry.index);
    this.draw();
    if (isNew) this.onChoose(entry);
  }

  draw() {
    const first = Math.max(0, Math.floor(this.pane.scrollTop / itemHeight) - 5);
    const inSight = this.shown.slice(first, first + Math.ceil(this.pane.clientHeight / itemHeight) + 10);
    byID("items").replaceChildren(...inSight.map((entry, i) => this.drawItem(entry, first + i)));
    if (!this.shown.length) byID("items").append(html("p", {class: "message"}, "No name matches."));
  }

  drawItem(entry, position) {
    const {index, title, short, kind, state, added, removed, remarks} = entry;
    const facts = [state === "changed" ? kind : `${state} ${kind}`, remarks && counted(remarks, "remark")];
    return html("div", {
      class: "item", id: "item" + index, "data-index": index, title, style: `top: ${position * itemHeight}px`, role: "option",
      "aria-selected": entry === this.current, "aria-posinset": position + 1, "aria-setsize": this.shown.length,
    },
    html("div", {class: "name"}, short),
    html("div", {class: "facts"}, html("span", {}, facts.filter(Boolean).join(" · ")),
      html("span", {class: "removed"}, removed ? "−" + removed : ""), html("span", {class: "added"}, added ? "+" + added : "")));
  }
}
