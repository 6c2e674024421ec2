"""Phones as private hands and answer pads. None of it is imported until they are switched on."""
