// Makers of elements. A child that is a string becomes a text node, so no input is ever read as markup.

function fillIn(node, attributes, children) {
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => fillIn(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fillIn(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byID = id => document.getElementById(id);
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const clamp = (n, low, high) => Math.max(low, Math.min(n, high));

// onKeys calls the action for a key, such as "ArrowDown", in place of what the browser would do.
function onKeys(target, actions, applies = () => true) {
  target.addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.altKey || !actions[event.key] || !applies(event)) return;
    event.preventDefault();
    actions[event.key]();
  });
}
