// What is being typed in answer to a question. A phone may reload a page that was in the background, and a
// socket that looks open may lose what is sent on it, so the words are kept even after they have been sent.

import { recall, remember } from "./memory.js";

// Once they are sent they come back only on the same `occasion`, and not when the question is next asked.
export function draftFor(question, occasion) {
  const [about, words, sentOn = occasion] = JSON.parse(recall("draft") ?? "[]");
  return {
    words: about === question && sentOn === occasion ? words : undefined,
    keep: (typed) => remember("draft", JSON.stringify([question, typed])),
    keepAsSent: (typed) => remember("draft", JSON.stringify([question, typed, occasion])),
  };
}
