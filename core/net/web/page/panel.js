// The outline as real text and real buttons.
import { byId, element, fill, keyButton, say } from "./dom.js";
import { GROUND } from "./terminal.js";

const GAP_OR_TRACK = /( {2,}|[━─]+)/;
// A passage with a paper of its own is a card, and each of its lines a slip.
const isCard = (passage) => passage.paper.toLowerCase() !== GROUND;
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A terminal lines its columns up with spaces. Here they stretch and shrink, and so does a line that is a score's track.
function pieces({ text, ink = "", paper = "", bold, struck }, columned) {
  return (columned ? text.split(GAP_OR_TRACK).filter(Boolean) : [text]).map((part) => {
    const stretches = columned && GAP_OR_TRACK.test(part);
    const made = stretches ? element("i", part.trim() && "track") : element("span", "", part);
    if (stretches) made.style.flexGrow = part.length;
    Object.assign(made.style, { color: ink, background: paper, fontWeight: bold ? 700 : "" });
    if (struck) made.style.textDecoration = "line-through";
    return made;
  });
}

// A line breaks between its columns, and not where a word changes colour.
function inCells(parts) {
  const cells = [];
  for (const part of parts) {
    if (part.matches("span") && cells.at(-1)?.matches("span")) cells.at(-1).append(part);
    else cells.push(part.matches("span") ? element("span", "", part) : part);
  }
  return cells;
}

function textLine({ runs, key }) {
  const columned = runs.some((run) => GAP_OR_TRACK.test(run.text));
  const made = runs.flatMap((run) => pieces(run, columned));
  const parts = [columned && "columns", ...(columned ? inCells(made) : made)];
  return key ? keyButton(key, ...parts) : element("p", ...parts);
}

function fillWithText(parent, passage) {
  const own = passage && isCard(passage);
  Object.assign(parent.style, { color: own ? passage.ink : "", background: own ? passage.paper : "" });
  fill(parent, passage?.lines.map(textLine) ?? []);
}

function passageBlock(passage) {
  const { lines, ink, paper } = passage;
  const made = element("div", isCard(passage) ? "passage card" : "passage", ...lines.map(textLine));
  made.classList.toggle("sidebar", passage.narrow);
  made.style.cssText = `color: ${ink}; --paper: ${paper}`;
  return made;
}

function commandButton({ label, caps }) {
  const keys = Object.entries(caps);
  if (keys.length === 1) {
    const [[key, cap]] = keys;
    if (/\d/.test(cap) && cap !== "0" && cap.length === 1) return keyButton(key, "", `${capital(label)} ${cap}`);
    return keyButton(
      key,
      key === "enter" && "main",
      element("kbd", ["enter", " "].includes(key) && "named", cap),
      capital(label),
    );
  }
  const made = element("div", "group", element("span", "", capital(label)));
  made.append(...keys.map(([key, cap]) => keyButton(key, "", cap)));
  return Object.assign(made, { role: "group", ariaLabel: label });
}

function formRow({ label, key, less, value = "", about, apart, current }) {
  const arrow = (to, sign, name) => Object.assign(keyButton(to, "", sign), { ariaLabel: `${label}: ${say(name)}` });
  const made = less
    ? element("div", "choice", element("span", "", label), arrow(less, "‹", "less"))
    : keyButton(key, "", label, element("small", "", about || value));
  if (less) made.append(element("output", "", value), arrow(key, "›", "more"));
  made.classList.toggle("apart", !!apart);
  made.classList.toggle("current", !!current);
  return made;
}

export function showOutline(outline, changes) {
  const leaves = (button) => "escape" in button.caps;
  if ("title" in changes) byId("title").textContent = outline.title;
  if ("caption" in changes) byId("caption").textContent = capital(outline.caption);
  byId("corner").textContent = outline.corner;
  byId("picture").ariaLabel = say("picture");
  byId("submit").textContent = capital(outline.field?.submit ?? "");
  fill(byId("back"), outline.header.filter(leaves).map(commandButton));
  fill(byId("tools"), outline.header.filter((button) => !leaves(button)).map(commandButton));
  fill(byId("passages"), outline.passages.map(passageBlock));
  fill(
    byId("prose"),
    outline.prose.map((paragraph) => element("p", "", paragraph)),
  );
  fill(byId("rows"), outline.rows.map(formRow));
  fill(byId("buttons"), outline.buttons.map(commandButton));
  fillWithText(byId("prompt"), outline.prompt);
  fillWithText(byId("aside"), outline.aside);
  if ("aside" in changes) byId("aside").scrollTop = byId("aside").scrollHeight;
  if ("kind" in changes || "table" in changes) byId("scroll").scrollTop = 0;
}
