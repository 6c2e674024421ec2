// Stands in for the page's WebSocket. `sent` is what the page has said, and `replyTo` may answer it.

// What the phone remembers from before.
localStorage.clear();
localStorage.name = "Anna";
const token = new URLSearchParams(location.search).get("token");
if (token) localStorage.token = token;

let current = null;

Object.assign(window, {
  sent: [],
  replyTo: () => {},
  isCut: false,
  hear: (message) => current.onmessage?.({ data: JSON.stringify(message) }),
  cut() {
    isCut = true;
    current.onclose?.();
  },
});

window.WebSocket = class {
  static OPEN = 1;

  constructor() {
    current = this;
    queueMicrotask(() => {
      if (isCut) return this.onclose?.();
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }

  send(text) {
    const message = JSON.parse(text);
    if (message.type === "ping") return hear({ type: "pong" });
    sent.push(message);
    replyTo(message);
  }

  close() {
    this.readyState = 3;
  }
};
