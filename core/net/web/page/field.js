// The native text field. It echoes by itself, and takes the server's text only once the server has caught up with it.
import { byId } from "./dom.js";

export class TextField {
  input = byId("text");
  number = 0; // 0 while there is none
  #link;
  #wanted = false;
  #composing = false;
  #typedLast = false;
  #kind = "";
  #unheard = null; // what stood in the field when the link was lost

  constructor(link) {
    this.#link = link;
    this.input.addEventListener("compositionstart", () => this.#compose(true));
    this.input.addEventListener("compositionend", () => this.#compose(false));
    this.input.addEventListener("input", () => this.#write());
    byId("field").addEventListener("submit", (event) => {
      event.preventDefault();
      this.press("enter", this.number);
      this.input.value = ""; // at once, so that the next word need not wait for the link
    });
  }

  #compose(composing) {
    this.#composing = composing;
  }

  #write() {
    this.#typedLast = true;
    this.#link.act({ type: "write", field: this.number, text: this.input.value.replace(/\p{Cs}/gu, "") });
  }

  press(key, field = 0) {
    this.#typedLast = false;
    this.#link.act({ type: "press", key, field });
  }

  // A new connection numbers its fields anew. What was typed goes to its first, if that is of the same kind.
  follow({ field, heard }, reconnected) {
    const { input } = this;
    const fresh = (field?.number ?? 0) !== this.number || reconnected;
    if (reconnected && input.value) this.#unheard = { text: input.value, kind: this.#kind };
    this.#kind = field ? field.label + field.submit : "";
    this.number = field?.number ?? 0;
    if (!field) input.blur();
    byId("field").hidden = !field;
    const caughtUp = heard === this.#link.acts && !(this.#composing && this.#typedLast);
    if (fresh || caughtUp) this.#adopt(field?.text ?? "");
    if (field && this.#unheard?.kind === this.#kind) {
      this.#adopt(this.#unheard.text);
      this.#write();
    }
    if (field) this.#unheard = null;
    if (field) Object.assign(input, { placeholder: field.default || field.label, ariaLabel: field.label });
    if (field?.wanted && (fresh || !this.#wanted)) input.focus({ preventScroll: true });
    else if (!field?.wanted && (fresh || this.#wanted)) input.blur();
    this.#wanted = !!field?.wanted;
  }

  #adopt(text) {
    if (this.input.value !== text) this.input.value = text;
  }
}
