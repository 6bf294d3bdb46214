// Paints a part of the terminal on the canvas. Blocks are rectangles on whole device pixels, so there are no seams.
import { byId } from "./dom.js";
import { GROUND } from "./terminal.js";

const canvas = byId("picture");
const brush = canvas.getContext("2d", { alpha: false });
// Left, top, right and bottom, as shares of a cell.
const BLOCKS = { "▀": [0, 0, 1, 0.5], "▄": [0, 0.5, 1, 1], "━": [0, 0.4, 1, 0.6], "─": [0, 0.45, 1, 0.55] };
for (const [place, block] of [..."▏▎▍▌▋▊▉█"].entries()) BLOCKS[block] = [0, 0, (place + 1) / 8, 1];
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;
const COUNTDOWN_NUMBER = 8; // cells
const COUNTDOWN_HEIGHT = 24; // pixels, whatever the size of the picture

// `cells` are painted across `box`, which is in device pixels.
function paintCells(cells, [left, top, width, height]) {
  const edge = (x) => Math.round(left + (x * width) / cells.length);
  const level = (share) => Math.round(top + share * height);
  const block = (x, [x0, y0, x1, y1], colour) => {
    brush.fillStyle = colour;
    brush.fillRect(edge(x + x0), level(y0), edge(x + x1) - edge(x + x0), Math.max(1, level(y1) - level(y0)));
  };
  cells.forEach((cell, x) => {
    if (cell) block(x, [0, 0, 1, 1], cell.pen.reversed ? cell.pen.ink : cell.pen.paper);
  });
  let lastFont = "";
  for (let x = 0, end = 1; x < cells.length; x = end++) {
    if (!cells[x] || cells[x].text === " ") continue;
    let { text, pen } = cells[x];
    const ink = pen.reversed ? pen.paper : pen.ink;
    // A right-to-left word is set in one piece, so that it reads and joins rightly, and keeps to its cells.
    const joins = (next) => next[0] === "\0" || (RIGHT_TO_LEFT.test(text) && RIGHT_TO_LEFT.test(next));
    while (cells[end] && joins(cells[end].text)) text += cells[end++].text;
    if (BLOCKS[text]) {
      block(x, BLOCKS[text], ink);
      continue;
    }
    const font = `${pen.bold ? "bold " : ""}${Math.round(height * 0.92)}px ui-monospace, Menlo, Consolas, monospace`;
    if (font !== lastFont) brush.font = lastFont = font;
    brush.fillStyle = ink;
    brush.fillText(text.replaceAll("\0", ""), (edge(x) + edge(end)) / 2, level(0.79), 1.04 * (edge(end) - edge(x)));
    if (pen.struck) block(x, [0, 0.48, end - x, 0.55], ink);
    if (pen.underlined) block(x, [0, 0.9, end - x, 0.96], ink);
  }
}

// A countdown has its room even while there is none, so that the picture holds still when it comes.
export function pictureSize({ picture, kind }) {
  const [, , columns, rows] = picture ?? [0, 0, 0, 0];
  return { columns, rows, extra: kind === "picture" ? COUNTDOWN_HEIGHT : 0 };
}

// `cell` is a cell's width in CSS pixels; it is twice as high.
export function paint(terminal, outline, cell) {
  const { columns, rows, extra } = pictureSize(outline);
  canvas.hidden = !(cell && columns);
  if (canvas.hidden) return;
  const scale = devicePixelRatio;
  const [width, height] = [columns * cell, 2 * rows * cell + extra].map((length) => Math.round(length * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / scale}px`, height: `${height / scale}px` });
  Object.assign(brush, { textAlign: "center", fillStyle: GROUND });
  brush.fillRect(0, 0, width, height);
  const cellsOf = ([x, y, length], row) => Array.from({ length }, (_, place) => terminal.lines[y + row]?.[x + place]);
  const rowHeight = 2 * cell * scale;
  for (let row = 0; row < rows; row++)
    paintCells(cellsOf(outline.picture, row), [0, row * rowHeight, width, rowHeight]);
  if (outline.countdown) {
    const [bar, tall] = [cellsOf(outline.countdown, 0), (extra - 4) * scale];
    const wide = (COUNTDOWN_NUMBER * tall) / 2;
    paintCells(bar.splice(-COUNTDOWN_NUMBER), [width - wide, height - tall, wide, tall]);
    paintCells(bar, [6 * scale, height - 0.8 * tall, width - wide - 6 * scale, 0.6 * tall]);
  }
}

// The mouse report for a tap, if it is on the picture.
export function clickReport({ picture }, cell, event) {
  const [x, y] = [event.offsetX / cell, event.offsetY / cell / 2].map(Math.floor);
  return picture && y < picture[3] ? `\x1b[<0;${picture[0] + x + 1};${picture[1] + y + 1}M` : "";
}
