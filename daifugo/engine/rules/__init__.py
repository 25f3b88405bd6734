"""Rule sets: options, presets, the catalogue, house rules, and their compiled form."""
