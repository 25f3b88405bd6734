"""A club's history, out to a spreadsheet and in from one."""
