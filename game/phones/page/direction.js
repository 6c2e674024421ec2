// Which way words run. The console puts the names within a sentence between Unicode's isolates.

const FROM_THE_RIGHT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1eeff}]/u;
const INNERMOST = /\u2068[^\u2068\u2069]*\u2069/g;

export const isTurning = (words) => typeof words === "string" && FROM_THE_RIGHT.test(words);

export const isolate = (words) => (isTurning(words) ? `\u2068${words}\u2069` : words);

// Not dir="auto", by which a Hebrew name at its start would turn an English sentence round.
export function directionOf(words) {
  const outside = words.replace(INNERMOST, "");
  if (outside && outside !== words) return directionOf(outside);
  return isTurning(words.match(/[\p{L}\u200e\u200f]/u)?.[0]) ? "rtl" : "ltr";
}
