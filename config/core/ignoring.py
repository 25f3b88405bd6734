"""Keeping secrets out of git, wherever their folder is."""

from pathlib import Path


def keep_from_git(folder: Path, pattern: str) -> None:
    """Call it before the secret is written. A `.gitignore` that is already there is added to."""
    rules = folder / ".gitignore"
    text = rules.read_text("utf-8", errors="replace") if rules.exists() else ""
    if pattern not in text.splitlines():
        with rules.open("a", encoding="utf-8") as file:
            file.write(f"\n{pattern}\n" if text else f"/.gitignore\n{pattern}\n")
