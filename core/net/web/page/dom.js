// Text only ever enters the page as a text node.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function keyButton(key, className, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.dataset.key = key;
  return made;
}

// What has not changed stays in place, so that it keeps a finger that is on it and is not read aloud again.
export function fill(parent, children) {
  children.forEach((child, place) => {
    const old = parent.children[place];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastChild.remove();
}

const wording = JSON.parse(byId("wording").textContent);
export const languages = Object.keys(wording);
export const say = (name) => wording[document.documentElement.lang][name];
