// The line to the console. It comes back by itself after sleep, lost Wi-Fi or a restart.

const PING_EVERY = 2000;
const LATE_PONG = 500;
const FIRST_RETRY = 250;
const SILENCE = 6000;
const LONGEST_RETRY = 3000;
// So many failures in a row are no hiccup.
const TRIES_BEFORE_ADVICE = 5;

export class Link {
  // `greeting` gives the first message of each connection, or nothing while there is no reason to have one.
  // `onLost` is told why: "connecting" after a sleep, "lost" at first, and then "blocked" or "unreachable".
  constructor({ greeting, onMessage, onLost }) {
    Object.assign(this, { greeting, onMessage, onLost, socket: null, retry: FIRST_RETRY, failures: 0, isReachable: false });
    setInterval(() => this.check(), PING_EVERY);
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    // Back and Forward bring a page back as it was left, without loading it again.
    addEventListener("pagehide", () => this.close());
    addEventListener("pageshow", ({ persisted }) => persisted && this.wake());
  }

  // The Wi-Fi has gone, or the page has been frozen. By the date, since a sleeping phone's other clock stands still.
  get isSilent() {
    return Date.now() - this.heardAt > SILENCE;
  }

  get isLive() {
    return this.socket?.readyState === WebSocket.OPEN && !this.isSilent;
  }

  // A phone that was locked has usually lost its socket without being told, and its owner has just been called.
  wake() {
    this.retry = FIRST_RETRY;
    if (!this.socket || Date.now() - this.heardAt > PING_EVERY + LATE_PONG) return this.renew();
    // It was alive a moment ago, so it gets one chance to say that it still is.
    clearTimeout(this.doubt);
    this.doubt = setTimeout(() => this.renew(), LATE_PONG);
    this.send({ type: "ping" });
  }

  // A new socket brings a new view. Until then, what the page shows may be long out of date.
  renew() {
    this.open();
    if (this.socket) this.onLost("connecting");
  }

  open() {
    this.close();
    const greeting = this.greeting();
    if (!greeting) return;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/play`));
    this.heardAt = Date.now();
    this.wasReachable = this.isReachable;
    socket.onopen = () => {
      this.failures = 0;
      this.wasReachable = this.isReachable = false;
      this.send(greeting);
    };
    socket.onclose = () => this.lose();
    socket.onmessage = (event) => {
      // What has lain waiting while the page was frozen says nothing about now.
      if (!this.isSilent) this.heardAt = Date.now();
      this.retry = FIRST_RETRY;
      clearTimeout(this.doubt);
      this.onMessage(JSON.parse(event.data));
      if (this.socket && this.isSilent) this.renew();
    };
  }

  close() {
    clearTimeout(this.timer);
    clearTimeout(this.doubt);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  lose() {
    this.close();
    this.failures += 1;
    this.onLost(this.cause);
    this.knock();
    this.timer = setTimeout(() => this.open(), this.retry);
    this.retry = Math.min(LONGEST_RETRY, this.retry * 2);
  }

  get cause() {
    return this.wasReachable ? "blocked" : this.failures >= TRIES_BEFORE_ADVICE ? "unreachable" : "lost";
  }

  // If a picture can be fetched but the next socket fails too, it is sockets alone that something stops.
  knock() {
    this.isReachable = false;
    const picture = new Image();
    picture.onload = () => (this.isReachable = this.failures > 0);
    picture.src = `/art/icon.svg?${Math.random()}`;
  }

  // A socket can look open for minutes after the Wi-Fi has gone.
  check() {
    if (!this.socket) return;
    if (this.isSilent) this.lose();
    else this.send({ type: "ping" });
  }

  send(message) {
    const { isLive } = this;
    if (isLive) this.socket.send(JSON.stringify(message));
    return isLive;
  }
}
