import { isolate } from "./direction.js";
import { recall, remember } from "./memory.js";
import setup from "./setup.js";

export const languages = Object.keys(setup.words);
const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
export let language = wishes.find((code) => languages.includes(code)) ?? setup.usualLanguage;

export function speak(code) {
  language = code;
  remember("language", code);
}

export function say(key, values = {}, code = language) {
  const words = setup.words[code];
  const form = "count" in values && new Intl.PluralRules(code).select(values.count);
  const template = words[`${key}.${form}`] ?? words[`${key}.other`] ?? words[key];
  return template.replace(/\{(\w+)\}/g, (_, name) => isolate(values[name]));
}
