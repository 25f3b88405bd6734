"""Who is asking: guests, their devices and ways of signing in, and what they own."""
