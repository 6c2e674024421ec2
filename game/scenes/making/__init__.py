"""The screens of “Make a game”, for the mouse and the keyboard."""
