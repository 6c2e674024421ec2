// Sends a photo as it is, on a socket of its own. The console decodes it, so the browser need not know its format.

import setup from "./setup.js";

const LOOK_EVERY = 100;

// Promises "ok", "too_big", "not_a_picture", "too_slow", "busy" or "lost", and never rejects.
// `onProgress` is told how much has left the phone, from 0 to 1.
export function sendPhoto(path, file, onProgress) {
  if (file.size > setup.mostPhotoBytes) return Promise.resolve("too_big");
  if (!file.size) return Promise.resolve("not_a_picture");
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}${path}`);
    // A socket can look open for minutes after the Wi-Fi has gone.
    const patience = setTimeout(() => finish("lost"), setup.mostPhotoSeconds * 1000);
    let looking;

    function finish(answer) {
      clearTimeout(patience);
      clearInterval(looking);
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
      resolve(answer);
      if (answer === "ok") onProgress(1);
    }

    socket.onopen = () => {
      socket.send(file);
      looking = setInterval(() => onProgress(Math.max(0, 1 - socket.bufferedAmount / file.size)), LOOK_EVERY);
      onProgress(0);
    };
    socket.onmessage = (event) => finish(event.data);
    socket.onclose = () => finish("lost");
  });
}
