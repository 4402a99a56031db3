// Which lines stand side by side, and which of their words differ.

const maxAlignmentCells = 1 << 20;

// commonPairs returns the index pairs of a longest common subsequence of two lists, or none if they are too long.
function commonPairs(n, m, areEqual) {
  if (n * m > maxAlignmentCells) return [];
  const lengths = Array.from({length: n + 1}, () => new Uint16Array(m + 1));
  for (let i = n - 1; i >= 0; i--) {
    for (let j = m - 1; j >= 0; j--) {
      lengths[i][j] = areEqual(i, j) ? lengths[i + 1][j + 1] + 1 : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < n && j < m;) {
    if (areEqual(i, j)) pairs.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

const isLabel = line => /^(\S+|".*"|; <label>:\d+):$/.test(line);
const wordsOf = line => line.match(/[%@!#]?(?:"[^"]*"|[-\w$.]+)|\s+|[^]/g) ?? [];
const resultOf = line => line.match(/^\s*(%(?:"[^"]*"|\S+)) = /)?.[1];
const opcodeOf = line => isLabel(line) ? ":" : line.match(/^\s*(?:(?:\S+|%".*?") = )?(?:\w*tail )?(\S*)/)[1];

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
    const old = sides[0].lines.slice(i, i + removed.length).map(opcodeOf);
    const now = sides[1].lines.slice(j, j + added.length).map(opcodeOf);
    for (const [a, b] of commonPairs(old.length, now.length, (a, b) => old[a] === now[b])) {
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
  const sides = words.map(list => list.map(text => ({text, differs: true})));
  const renamed = words[0].map(word => newNames.get(word) ?? word);
  for (const [i, j] of commonPairs(renamed.length, words[1].length, (i, j) => renamed[i] === words[1][j])) {
    sides[0][i].differs = sides[1][j].differs = false;
  }
  return sides.map(list => list.reduce((runs, word, i) => {
    const differs = word.differs || word.text === " " && !!list[i - 1]?.differs && !!list[i + 1]?.differs;
    if (runs.at(-1)?.differs === differs) runs.at(-1).text += word.text;
    else runs.push({text: word.text, differs});
    return runs;
  }, []));
}
