// The socket. It dials again by itself until the server says farewell.

const PING_AFTER = 2000;
const SILENCE = 5000;
const TO_GET_IN = 15000; // the right code may have to wait its turn behind a wrong one
const LONGEST_PAUSE = 3000;

export class Link {
  acts = 0; // presses and writes sent on this connection
  #socket = null;
  #listener;
  #timers = [];
  #failures = 0;
  #wanted = false;

  // The listener has `hello()`, `news(object)`, `output(text)` and `lost()`.
  constructor(listener) {
    this.#listener = listener;
    const check = () => this.#wanted && !document.hidden && (this.#socket ? this.#expect(0, PING_AFTER) : this.dial());
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
  }

  dial() {
    this.hangUp();
    const address = new URL("seat", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const decoder = new TextDecoder();
    [this.#socket, this.#wanted, this.acts] = [socket, true, 0];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.send({ type: "hello", ...this.#listener.hello() });
      this.#expect(TO_GET_IN, TO_GET_IN);
    };
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#expect(PING_AFTER, SILENCE);
      if (typeof data === "string") this.#listener.news(JSON.parse(data));
      else this.#listener.output(decoder.decode(data));
    };
    this.#expect(SILENCE, SILENCE);
  }

  hangUp() {
    this.#timers.forEach(clearTimeout);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    [this.#socket, this.#wanted] = [null, false];
  }

  #expect(pingAfter, giveUpAfter) {
    this.#timers.forEach(clearTimeout);
    const ping = () => {
      this.send({ type: "ping" });
      // Counted from here, since a hidden page's timers may all be late together.
      this.#timers.push(setTimeout(() => this.#lose(), giveUpAfter - pingAfter));
    };
    this.#timers = [setTimeout(ping, pingAfter)];
  }

  #lose() {
    this.hangUp();
    this.#wanted = true;
    this.#listener.lost();
    this.#timers = [setTimeout(() => this.dial(), Math.min(LONGEST_PAUSE, 200 * 2 ** this.#failures++))];
  }

  // Text goes as a terminal's bytes, and anything else as JSON.
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(typeof message === "string" ? new TextEncoder().encode(message) : JSON.stringify(message));
    return true;
  }

  act(message) {
    this.acts += this.send(message);
  }
}
