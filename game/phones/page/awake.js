// Keeps the screen on. Plain HTTP has no `navigator.wakeLock`, but a browser also stays awake for a playing video:
//
// - Chromium, if it is on the screen, and either a stream or a fifth of the page. It may be muted and transparent.
// - Firefox, if it is a stream or has a sound track. It may be muted.
// - WebKit, only if it has a sound track, is not muted and does not loop. A stream never ends, so it needs no loop.

const IS_WEBKIT = navigator.vendor.startsWith("Apple");
// In milliseconds. A canvas sends a frame only when it is painted, and a stream with none does not start.
const PAINT_EVERY = 1000;

function wakeLock() {
  let lock = null;
  let isAsking = false;
  return {
    async start() {
      if (isAsking || (lock && !lock.released)) return;
      isAsking = true;
      // A phone that is saving power may refuse. The next tap asks again.
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      isAsking = false;
      if (!isWanted) this.stop();
    },
    stop() {
      lock?.release();
      lock = null;
    },
  };
}

function silence() {
  // Any other type of session would stop the guest's own music.
  navigator.audioSession.type = "ambient";
  const context = new AudioContext();
  const outlet = context.createMediaStreamDestination();
  const source = new ConstantSourceNode(context, { offset: 0 });
  source.connect(outlet);
  source.start();
  return { context, track: outlet.stream.getAudioTracks()[0] };
}

function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const paint = () => pen.fillRect(0, 0, canvas.width, canvas.height);
  const sound = IS_WEBKIT ? silence() : null;
  const stream = canvas.captureStream();
  if (sound) stream.addTrack(sound.track);
  const video = document.createElement("video");
  Object.assign(video, { muted: !sound, playsInline: true, disablePictureInPicture: true, disableRemotePlayback: true });
  Object.assign(video.style, { position: "fixed", top: 0, left: 0, width: "100%", height: "100%", zIndex: -1, opacity: 0, pointerEvents: "none" });
  video.setAttribute("aria-hidden", "true");
  video.tabIndex = -1;
  document.body.append(video);
  let painter = null;
  // WebKit can start a stream after all, though it was paused while it loaded.
  video.onplaying = () => painter === null && video.pause();
  return {
    start() {
      // Either may be refused for want of a tap, and the next one tries again.
      sound?.context.resume().catch(() => {});
      if (video.paused) {
        // WebKit keeps the screen on for a stream that it has just been given, and not for one that it resumes.
        video.srcObject = stream;
        video.play().catch(() => {});
      }
      if (painter !== null) return;
      paint();
      painter = setInterval(paint, PAINT_EVERY);
    },
    stop() {
      video.pause();
      sound?.context.suspend().catch(() => {});
      clearInterval(painter);
      painter = null;
    },
  };
}

function bestKeeper() {
  if (navigator.wakeLock) return wakeLock();
  // Before 16.4, Safari cannot play sound beside other music, and so it is left to sleep.
  if (HTMLCanvasElement.prototype.captureStream && (!IS_WEBKIT || navigator.audioSession)) return blankVideo();
  return { start() {}, stop() {} };
}

let isWanted = false;
let keeper = null;

function update() {
  if (isWanted && !document.hidden) (keeper ??= bestKeeper()).start();
  else keeper?.stop();
}

function onTap() {
  // WebKit plays sound only once a tap has started it, and the tap on Join may be the last for a long while.
  if (IS_WEBKIT && !keeper) (keeper = bestKeeper()).start();
  update();
}

export function stayAwake(isWantedNow) {
  if (isWanted === Boolean(isWantedNow)) return;
  isWanted = !isWanted;
  update();
}

// An iPhone sends no click for a tap beside the controls.
for (const tap of ["click", "touchend"]) addEventListener(tap, onTap, { capture: true, passive: true });
document.addEventListener("visibilitychange", update);
