"""Reading an organiser's spreadsheet of rounds. It is pure: no Django, and no club."""
