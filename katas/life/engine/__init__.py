"""Rules, patterns, and the three ways of stepping them. No Django here."""
