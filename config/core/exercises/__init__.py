"""The exercises that the apps declare: their list, pages, starter programs and checker."""
