"""Scripts for events and presenters for prompts, by feature. Every file in here is found by itself."""
