// As much of a terminal as Parlour's output needs: cursor moves, styles, the clipboard, and where the cursor is.

export const GROUND = "#140c10";
const PLAIN = { ink: "#fbf3dc", paper: GROUND };
const ANSI = "000 c33 2a4 a62 34a a5b 3aa bbb 666 f66 6d6 fe5 59f e8e 8ee fff".split(" ");
const MARKS = { 1: "bold", 4: "underlined", 7: "reversed", 9: "struck" };
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what a terminal reads
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[P\]_][^\x07]*?(?:\x07|\x1b\\)|\x08(.)|([^\x01-\x1f])/gsu;

// biome-ignore lint/suspicious/noControlCharactersInRegex: as above
const COPY = /\x1b\]52;c;([\w+/=]*)\x07/;

// A browser may refuse, as it does without TLS. The text is on the page too.
function copy(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  navigator.clipboard?.writeText(new TextDecoder().decode(bytes)).catch(() => {});
}

function numbered(number) {
  if (number < 16) return `#${ANSI[number]}`;
  const level = (step) => (step % 6 ? 55 + 40 * (step % 6) : 0);
  const rgb = [36, 6, 1].map((unit) => (number < 232 ? level(Math.floor((number - 16) / unit)) : 10 * number - 2312));
  return `rgb(${rgb})`;
}

function restyled(before, parameters) {
  let pen = { ...before };
  const codes = parameters.split(";").map(Number);
  while (codes.length) {
    const code = codes.shift();
    const part = (code >= 40 && code < 50) || code >= 100 ? "paper" : "ink";
    if (code === 0) pen = { ...PLAIN };
    else if (code === 22) pen.bold = false;
    else if (code < 30) pen[MARKS[code]] = true;
    else if (code % 10 === 9) pen[part] = PLAIN[part];
    else if (code % 10 < 8) pen[part] = numbered((code % 10) + (code >= 90 ? 8 : 0));
    else pen[part] = codes.shift() === 5 ? numbered(codes.shift()) : `rgb(${codes.splice(0, 3)})`;
  }
  return pen;
}

export class Terminal {
  lines = []; // of cells, each with its text and pen
  questions = 0; // yet to be answered
  #x = 0;
  #y = 0;
  #pen = PLAIN;

  // The server marks widths: NUL is a wide character's second cell, and a backspace comes before one with no width.
  write(output) {
    if (COPY.test(output)) copy(output.match(COPY)[1]);
    for (const [, parameters, command, mark, text] of output.matchAll(TOKEN)) {
      if (command === "m") this.#pen = restyled(this.#pen, parameters);
      else if (command === "n") this.questions += parameters === "6";
      else if (command === "H") [this.#y, this.#x = 0] = parameters.split(";").map((place) => (place || 1) - 1);
      else if (text) this.#put(text);
      else if (mark && this.lines[this.#y]?.[this.#x - 1]) this.lines[this.#y][this.#x - 1].text += mark;
    }
  }

  #put(text) {
    this.lines[this.#y] ??= [];
    this.lines[this.#y][this.#x++] = { text, pen: this.#pen };
  }
}
