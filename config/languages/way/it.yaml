to: Verso la casella {square}
finish: 🏁
towards:
  one: "{icon} a 1 passo"
  other: "{icon} a {count} passi"
