import { byId, languages, say } from "./dom.js";
import { TextField } from "./field.js";
import { listenForKeys } from "./keys.js";
import { gridSize, layOut } from "./layout.js";
import { Link } from "./link.js";
import { credential, newCredential, recall, remember } from "./memory.js";
import { showOutline } from "./panel.js";
import { clickReport, paint } from "./picture.js";
import { Terminal } from "./terminal.js";

const MOST_ANSWERS = 8; // the server has forgotten any earlier probes
const root = document.documentElement;
const codeInLink = () => location.hash.slice(1, 65);
let terminal = new Terminal();
let outline = null;
let reconnected = false;
let grid = {}; // as the server knows it
let cellWidth = 0;
let paintDue = false;

const link = new Link({
  hello() {
    reconnected = true;
    grid = gridSize();
    terminal = new Terminal();
    return {
      ...recall("sessionStorage", "place"),
      ...grid,
      code: codeInLink(),
      credential: credential(),
      language: root.lang,
    };
  },
  news(changes) {
    if ("farewell" in changes) sayFarewell(changes);
    else if (changes.credentialInUse) {
      newCredential();
      link.dial();
    } else if (Object.keys(changes).length) follow(changes);
  },
  output(text) {
    terminal.write(text);
    paintSoon();
  },
  lost: () => notify(say(outline ? "reconnecting" : "connecting")),
});
const textField = new TextField(link);

function follow(changes) {
  outline = { ...outline, ...changes };
  const { name, table, language } = outline;
  root.lang = language;
  if ("name" in changes || "table" in changes || "language" in changes) {
    remember("sessionStorage", "place", { name, table, language });
  }
  notify("");
  showOutline(outline, changes);
  textField.follow(outline, reconnected);
  reconnected = false;
  paintSoon();
}

function sayFarewell({ farewell, wrongCode }) {
  link.hangUp();
  if (!farewell) remember("sessionStorage", "place", { language: root.lang });
  notify(farewell || say("left"), say(wrongCode ? "enter" : "again"), wrongCode);
}

function notify(text, button = "", asksForCode = false) {
  byId("notice").hidden = !text;
  if (byId("told").textContent !== text) byId("told").textContent = text;
  byId("code").hidden = !asksForCode;
  Object.assign(byId("again"), { hidden: !button, textContent: button });
}

// The server's probes are answered after painting, so that lag counts up to the eye and a hidden page is silent.
function paintSoon() {
  if (paintDue) return;
  paintDue = true;
  requestAnimationFrame(() => {
    paintDue = false;
    if (outline && !reconnected) {
      cellWidth = layOut(outline);
      paint(terminal, outline, cellWidth);
    }
    if (terminal.questions) link.send("\x1b[1;1R".repeat(Math.min(terminal.questions, MOST_ANSWERS)));
    terminal.questions = 0;
  });
}

function resized() {
  if (gridSize().columns !== grid.columns) {
    grid = gridSize();
    link.send({ type: "resize", ...grid });
  }
  paintSoon();
}

function join() {
  if (!codeInLink()) return notify(say("code"), say("enter"), true);
  link.dial();
  notify(say("connecting"));
}

byId("notice").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = byId("code").value.trim().replace(/\s+/g, "-");
  if (typed && !byId("code").hidden) history.replaceState(null, "", `#${typed}`);
  join();
});
// Not on touching: the first finger of a pinch would point at a tile.
byId("picture").addEventListener("click", (event) => link.send(clickReport(outline, cellWidth, event)));
visualViewport.addEventListener("resize", resized);
visualViewport.addEventListener("scroll", paintSoon);
addEventListener("hashchange", join);
listenForKeys(textField);

const preferred = [recall("sessionStorage", "place")?.language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
root.lang = preferred.find((code) => languages.includes(code)) ?? "en";
join();
