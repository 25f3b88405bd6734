"""What happens between an evening's rounds. Any game of the evening stands for it."""
