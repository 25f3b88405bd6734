"""What follows a guest from table to table: their avatar, and their being joined or forgotten."""
