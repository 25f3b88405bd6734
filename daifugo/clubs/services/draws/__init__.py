"""A draw: making one, arranging its tables, and the steps that championships share."""
