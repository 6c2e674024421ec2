to: Mod felt {square}
finish: 🏁
towards:
  one: "{icon} 1 skridt væk"
  other: "{icon} {count} skridt væk"
