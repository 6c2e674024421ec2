import { recall, remember } from "./memory.js";
import setup from "./setup.js";

export const languages = Object.keys(setup.words);
const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
export let language = wishes.find((code) => languages.includes(code)) ?? setup.usualLanguage;

export function speak(code) {
  language = code;
  remember("language", code);
}

export const say = (key, values = {}, code = language) =>
  setup.words[code][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
