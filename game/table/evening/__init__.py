"""A whole evening: its party, and what its games add up to."""
