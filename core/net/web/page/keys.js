// Taps on buttons, and a real keyboard.

const NAMED = /^(?:Arrow(Left|Right|Up|Down)|(Enter|Escape|Tab|Backspace|Delete|Home|End|F[1-9]))$/;

function keyName(event) {
  const named = NAMED.exec(event.key);
  if (event.metaKey || (event.ctrlKey && !event.altKey) || event.isComposing) return "";
  if (named) return event.altKey ? "" : (named[1] ?? named[2]).toLowerCase();
  return [...(event.key ?? "")].length === 1 ? event.key : "";
}

// The browser keeps the keys that edit text, that move its focus, or that press the button which has it.
function isTheGames(key, event, input) {
  const offered = [...document.querySelectorAll("[data-key]")].some((button) => button.dataset.key === key);
  if (key === "tab") return offered && !event.shiftKey && !event.target.closest("button");
  if (/^f\d/.test(key)) return offered || key === "f2";
  if (event.target !== input) return !(event.target.closest("button") && ["enter", " "].includes(key));
  if (key === "right") return offered && input.selectionStart === input.value.length;
  return ["escape", "up", "down"].includes(key) || (key.length === 1 && offered && !input.value);
}

export function listenForKeys(field) {
  addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (!key || event.target.closest("#notice") || !isTheGames(key, event, field.input)) return;
    if (document.body.classList.contains("reading") && ["up", "down"].includes(key)) {
      document.getElementById("scroll").scrollBy(0, key === "up" ? -60 : 60);
    } else field.press(key);
    event.preventDefault();
    if (["up", "down"].includes(key)) document.querySelector(".current")?.scrollIntoView({ block: "center" });
  });
  // A tap takes no focus from the field, or the phone's keyboard would close.
  addEventListener("mousedown", (event) => event.target.closest("button, canvas") && event.preventDefault());
  addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]")?.dataset.key;
    if (key) field.press(key);
  });
}
