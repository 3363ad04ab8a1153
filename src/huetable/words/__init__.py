"""The clue referee, the word-to-color lexicon and the prompt cards."""
