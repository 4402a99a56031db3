// Which lines stand side by side, and which of their words differ.

const maxAlignmentCells = 1 << 20;

// bestPairs returns the index pairs, in order, with the highest total likeness, or none if the lists are too long.
// Where likeness is true or false, that is a longest common subsequence.
function bestPairs(n, m, likeness) {
  if (n * m > maxAlignmentCells) return [];
  const best = Array.from({length: n + 1}, () => new Uint32Array(m + 1));
  for (let i = n - 1; i >= 0; i--) {
    for (let j = m - 1; j >= 0; j--) best[i][j] = Math.max(best[i + 1][j + 1] + likeness(i, j), best[i + 1][j], best[i][j + 1]);
  }
  const pairs = [];
  for (let i = 0, j = 0; i < n && j < m;) {
    const gain = likeness(i, j);
    if (gain && best[i][j] === best[i + 1][j + 1] + gain) pairs.push([i++, j++]);
    else if (best[i + 1][j] >= best[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

// sharedStart and sharedEnd count the items that two lists or strings have in common at one end, up to a limit.
function sharedStart(a, b, limit) {
  let n = 0;
  while (n < limit && a[n] === b[n]) n++;
  return n;
}

function sharedEnd(a, b, limit) {
  let n = 0;
  while (n < limit && a[a.length - 1 - n] === b[b.length - 1 - n]) n++;
  return n;
}

const isLabel = line => /^(\S+|".*"|; <label>:\d+):$/.test(line);
const wordsOf = line => line.match(/[%@!#]?(?:"[^"]*"|[-\w$.]+)|\s+|[^]/g) ?? [];
const resultOf = line => line.match(/^\s*(%(?:"[^"]*"|\S+)) = /)?.[1];
const opcodeOf = line => isLabel(line) ? ":" : line.match(/^\s*(?:(?:\S+|%".*?") = )?(?:\w*tail )?(\S*)/)[1];

const outlineOf = line => ({opcode: opcodeOf(line), text: line.replace(/[%!#][-\w$.]+/g, "")});

// lineLikeness is 0 for different opcodes, and otherwise grows with what the lines share besides names.
function lineLikeness(a, b) {
  if (a.opcode !== b.opcode) return 0;
  const limit = Math.min(a.text.length, b.text.length, 80);
  return 1 + sharedStart(a.text, b.text, limit) + sharedEnd(a.text, b.text, limit);
}

// alignRows returns the rows of a change. Each has a line number, or undefined, for either side. Within a run of changed
// lines, those with the same opcode are set side by side, and are alike.
function alignRows({steps, sides}) {
  const rows = [], next = [0, 0];
  const addUnlike = ends => {
    while (next[0] < ends[0] || next[1] < ends[1]) {
      rows.push({lines: ends.map((end, side) => next[side] < end ? next[side]++ : undefined)});
    }
  };
  for (const [run, removed, added] of steps.matchAll(/=|(?=.)(-*)(\+*)/g)) {
    if (run === "=") {
      rows.push({lines: [next[0]++, next[1]++], isSame: true});
      continue;
    }
    const [i, j] = next;
    const old = sides[0].lines.slice(i, i + removed.length).map(outlineOf);
    const now = sides[1].lines.slice(j, j + added.length).map(outlineOf);
    for (const [a, b] of bestPairs(old.length, now.length, (a, b) => lineLikeness(old[a], now[b]))) {
      addUnlike([i + a, j + b]);
      rows.push({lines: [next[0]++, next[1]++], isAlike: true});
    }
    addUnlike([i + old.length, j + now.length]);
  }
  return rows;
}

// renamings learns from the rows which old names go with which new ones, so that %5 isn't marked for becoming %3.
function renamings(rows, sides) {
  const newNames = new Map();
  for (const row of rows) {
    if (!row.isSame && !row.isAlike) continue;
    const [old, now] = row.lines.map((line, side) => sides[side].lines[line]);
    if (row.isAlike) {
      if (resultOf(old) && !newNames.has(resultOf(old))) newNames.set(resultOf(old), resultOf(now));
    } else if (old !== now && isLabel(old)) {
      newNames.set("%" + old.slice(0, -1), "%" + now.slice(0, -1));
    } else if (old !== now) {
      const [a, b] = [wordsOf(old), wordsOf(now)];
      if (a.length === b.length) a.forEach((word, i) => /^[%!#]./.test(word) && newNames.set(word, b[i]));
    }
  }
  return newNames;
}

// markWords returns both lines as lists of {text, differs}.
function markWords(old, now, newNames) {
  const words = [wordsOf(old), wordsOf(now)];
  const [a, b] = [words[0].map(word => newNames.get(word) ?? word), words[1]], shorter = Math.min(a.length, b.length);
  const start = sharedStart(a, b, shorter), end = sharedEnd(a, b, shorter - start); // most of a long initialiser
  const sides = words.map(list => list.map((text, i) => ({text, differs: i >= start && i < list.length - end})));
  for (const [i, j] of bestPairs(a.length - start - end, b.length - start - end, (i, j) => a[start + i] === b[start + j])) {
    sides[0][start + i].differs = sides[1][start + j].differs = false;
  }
  return sides.map(list => list.reduce((runs, word, i) => {
    const differs = word.differs || word.text === " " && !!list[i - 1]?.differs && !!list[i + 1]?.differs;
    if (runs.at(-1)?.differs === differs) runs.at(-1).text += word.text;
    else runs.push({text: word.text, differs});
    return runs;
  }, []));
}
