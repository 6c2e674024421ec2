"""What is kept in the user's folders."""
