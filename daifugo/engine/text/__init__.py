"""A house rule as a sentence."""
