"""The screens of a party, between its games."""
