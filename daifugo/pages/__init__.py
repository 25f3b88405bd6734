"""The HTML side: views, forms, and the shaping of a game for templates."""
