"""The TV's side of the phones: the invitation, the host's switches, and what phones may do to a scene."""
