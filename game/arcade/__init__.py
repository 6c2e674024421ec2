"""The loop, the scene stack, input, tweens, text, sound and map drawing. It knows no game."""
