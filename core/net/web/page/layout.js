// Shares the window between the picture and the panel. What must be read or tapped comes first; the picture shrinks.
import { byId } from "./dom.js";
import { pictureSize } from "./picture.js";

const LARGEST_CELL = 16;
const BANNER = 14; // rows; a lower picture is only the heading of the text beside it
const SMALLEST_ORNAMENT = 2.5;

// The part of the window that the keyboard leaves. Pinching to zoom changes nothing.
function viewport() {
  const { width, height, scale, offsetTop } = visualViewport;
  return { width: width * scale, height: height * scale, top: scale > 1.01 ? 0 : offsetTop };
}

export function gridSize() {
  const { width, height } = viewport();
  const roomy = (width > height ? width - 340 : width) >= 120 * 7 && height >= 80 * 7;
  return roomy ? { columns: 120, rows: 40 } : { columns: 80, rows: 24 };
}

function panelWidth(outline, width, low) {
  if (!outline.picture && !outline.aside) return width - (low ? 64 : 0);
  const reading = outline.kind !== "picture" || (outline.passages.length && pictureSize(outline).rows < BANNER);
  if (reading || low) return Math.min(0.58 * width, 680);
  return Math.min(Math.max((outline.field ? 0.42 : 0.29) * width, 240), 350);
}

// Gives the width of a cell, or 0 if the picture has to give way.
export function layOut(outline) {
  const { width, height, top } = viewport();
  const beside = width > 1.3 * height && width >= 560;
  const low = height < (beside ? 260 : 420);
  const body = document.body;
  const kinds = { [outline.kind]: true, beside, low, roomy: beside && height >= 600 };
  body.className = Object.keys(kinds)
    .filter((kind) => kinds[kind])
    .join(" ");
  Object.assign(body.style, { height: `${height}px`, top: `${top}px` });
  body.style.setProperty("--panel", `${panelWidth(outline, width, low)}px`);
  const tall = (id) => byId(id).offsetHeight;
  const playing = outline.kind === "picture";
  const sidebar = document.querySelector(".sidebar")?.offsetHeight ?? 0;
  const content = Math.min(tall("content") - sidebar, playing ? Math.max(130, 0.3 * height) : 0.6 * height);
  const room = beside ? tall("stage") : tall("main") - tall("prompt") - tall("bar") - tall("aside") - content;
  const { columns, rows, extra } = pictureSize(outline);
  const across = byId("stage").offsetWidth;
  const cell = Math.min(across / columns, (room - extra) / (2 * rows), playing ? LARGEST_CELL : LARGEST_CELL * 0.75);
  return playing ? Math.max(cell, 1) : cell * (cell >= SMALLEST_ORNAMENT);
}
