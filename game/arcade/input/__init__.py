"""Keyboards, pads and sticks in, logical buttons out."""
