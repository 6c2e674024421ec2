to: To square {square}
finish: 🏁
towards:
  one: "{icon} 1 step away"
  other: "{icon} {count} steps away"
