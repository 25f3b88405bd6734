"""Pattern files, read and written. No Django here."""
