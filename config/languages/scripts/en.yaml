not_a_font:
  what: “{name}” is not a font that can be used.
  mend: Name a TTF, OTF or TTC file. Web fonts (WOFF), zip files and colour emoji fonts will not do.
big_fonts:
  what: The fonts come to more than {most} MB.
  mend: Keep one weight of each, and only the languages that the game uses.
no_font:
  what: "No font has these letters, so they would show as boxes: {name} (the first is {code})."
  mend: "Put a font that has them, such as one of the free Noto fonts, in the game’s folder, and name it in game.yaml: “font: my-font.ttf”."
borrowed_font:
  what: The letters {value} come from a font on this computer, {name}. Another computer may show boxes.
  mend: Before you send the game, put a font that you may share in its folder, and name it under “font”.
unseen_language:
  what: The texts in {names} are never shown, because the game follows the language of the menus.
  mend: "To play in one of them, add a line such as “language: {code}” to game.yaml."
