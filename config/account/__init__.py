"""The guest's own pages: Settings, and signing in."""
