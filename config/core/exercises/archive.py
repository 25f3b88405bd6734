"""The checker as a zipapp: the very modules that the command imports, and their translations."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from modulefinder import ModuleFinder
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.translation import to_locale

CHECKER = "exercise.pyz"
ENTRY = "config.core.exercises.standalone"
ROOT: Path = settings.PACKAGE_DIR.parent


@cache
def checker_archive() -> bytes:
    modules = _modules([ENTRY, *(path.rpartition(".")[0] for path in settings.EXERCISES)])
    catalogues = {code: _catalogues(modules, code) for code, _name in settings.LANGUAGES}
    context = {"entry": ENTRY, "exercises": settings.EXERCISES, "catalogues": catalogues}
    files = {name: (ROOT / name).read_bytes() for name in modules.union(*catalogues.values())}
    files["__main__.py"] = render_to_string("exercises/main.txt", context).encode()
    packed = BytesIO()
    packed.write(b"#!/usr/bin/env python3\n")
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):  # With no dates, every worker gives the same bytes.
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return packed.getvalue()


def _catalogues(modules: Iterable[str], language: str) -> list[str]:
    inside = f"locale/{to_locale(language)}/LC_MESSAGES/django.mo"
    beside = {(Path(module).parent / inside).as_posix() for module in modules}
    return sorted(name for name in beside if (ROOT / name).is_file())


def _modules(names: Iterable[str]) -> set[str]:
    """Our files that importing these modules can run."""
    # Once installed, the project shares its folder with libraries. Life's type hints name NumPy.
    finder = ModuleFinder([str(ROOT)], excludes=["numpy"])
    for name in names:
        finder.import_hook(name)
    files = (vars(module)["__file__"] for module in finder.modules.values())
    return {Path(file).relative_to(ROOT).as_posix() for file in files if file}
