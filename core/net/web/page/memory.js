// What the browser keeps, so that it gets its seat back. Where storage is forbidden, it lasts until a reload.

const unstored = {};

export function remember(storage, name, value) {
  unstored[name] = value;
  try {
    window[storage].setItem(`parlour-${name}`, JSON.stringify(value));
  } catch {
    // `unstored` has it
  }
  return value;
}

export function recall(storage, name) {
  try {
    return unstored[name] ?? JSON.parse(window[storage].getItem(`parlour-${name}`));
  } catch {
    return null;
  }
}

export function newCredential() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const made = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return remember("sessionStorage", "credential", remember("localStorage", "credential", made));
}

// A tab keeps to its own. A new one starts with the browser's latest, as when the QR code is scanned again.
export function credential() {
  const kept = recall("sessionStorage", "credential") ?? recall("localStorage", "credential");
  return /^[0-9a-f]{32}$/.test(kept) ? remember("sessionStorage", "credential", kept) : newCredential();
}
