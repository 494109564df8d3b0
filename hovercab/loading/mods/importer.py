"""Imports a mod's Python from bytes that were read once, so that what was checked is what runs."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from hovercab.loading.diagnostics import refusal
from hovercab.loading.mods.mod import CODE, Mod

IMPORTABLE = ".py", ".pyw", ".pyc", ".pyd", ".so"
PREFIX = "_hovercab_mod_"


class Sources:
    """A mod's `.py` files, as they were at one moment. Nothing else of it can be imported."""

    def __init__(self, mod: Mod) -> None:
        self.mod, self.folder = mod, mod.folder.absolute()
        self.main = self.folder / (mod.file(CODE) or Path(CODE)).name
        self.files = {
            path: self._read(path)
            for path in self._importable(hidden=False)
            if path.suffix.lower() == ".py"
        }
        self.shares_modules = False

    def fingerprint(self) -> str:
        """Of these bytes, and of all other code in the folder, which they might load by hand."""
        digest = sha256()
        for path in sorted({*self.files, *self._importable(hidden=True)}):
            data = self.files[path] if path in self.files else self._read(path)
            digest.update(sha256(bytes(path.relative_to(self.folder))).digest())
            digest.update(sha256(data).digest())
        return digest.hexdigest()

    def run(self, *, share_modules: bool) -> ModuleType:
        """Import `mod.py` as a package with a new, private name, so that no two clash.

        With `share_modules`, a file that the program has imported itself, as a mod's test does,
        is that same module here, with the same classes.
        """
        self.shares_modules = share_modules
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)  # before the finder that would look on the disk
        name = f"{PREFIX}{len(_FINDER.packages)}"
        _FINDER.packages[name] = self
        return import_module(name)

    def imported_by_the_program(self, path: Path) -> ModuleType | None:
        """Unless the mod has been edited since that module was first met."""
        for name, module in list(sys.modules.items()) if self.shares_modules else ():
            if not name.startswith(PREFIX) and _is_from(module, path):
                notes = vars(module.__spec__ or module)  # `importlib.reload` makes a new spec
                if notes.setdefault("hovercab_sources", self.version) == self.version:
                    return module
        return None

    @property
    def version(self) -> list[bytes]:
        return [self.files[path] for path in sorted(self.files)]

    def _importable(self, *, hidden: bool) -> Iterator[Path]:
        for folder, folders, names in os.walk(self.folder):
            folders[:] = [name for name in folders if hidden or name[0] != "."]
            paths = (Path(folder, name) for name in names if name.lower().endswith(IMPORTABLE))
            yield from filter(Path.is_file, paths)

    def _read(self, path: Path) -> bytes:
        try:
            return path.read_bytes()
        except OSError as error:
            raise refusal(self.mod.shown(path), f"cannot be read: {error.strerror}") from error


class _Loader(SourceFileLoader):
    """Runs one file of some Sources. It neither reads nor writes a `.pyc`."""

    def __init__(self, name: str, path: Path, sources: Sources) -> None:
        super().__init__(name, str(path))
        self.sources, self.data = sources, sources.files[path]

    def get_code(self, fullname: str) -> CodeType:
        try:
            return compile(self.data, self.path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            if _is_text(self.data):
                raise
            place = self.path, getattr(error, "lineno", None) or None, None, None
            raise SyntaxError("Python cannot read this file: save it in UTF-8", place) from error

    def exec_module(self, module: ModuleType) -> None:
        if shared := self.sources.imported_by_the_program(Path(self.path)):
            sys.modules[self.name] = shared
        else:
            super().exec_module(module)


class _Alias(SourceFileLoader):
    """Gives a second name to a module that has already run."""

    def __init__(self, name: str, module: ModuleType) -> None:
        super().__init__(name, str(module.__file__))
        self.module = module

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = self.module


class _Finder:
    """Answers Python's `import` for the mods' packages, whenever it comes."""

    def __init__(self) -> None:
        self.packages: dict[str, Sources] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if (sources := self.packages.get(package)) is None:
            return None if target else self._already_run(name, path)
        folder = sources.folder.joinpath(*parts)
        as_package = folder / "__init__.py" if parts else sources.main
        for file in (as_package, folder.parent / f"{folder.name}.py"):
            if file in sources.files:
                inside = [str(folder)] if file is as_package else None
                loader = _Loader(name, file, sources)
                return spec_from_file_location(
                    name, file, loader=loader, submodule_search_locations=inside
                )
        if parts and any(folder in file.parents for file in sources.files):
            return ModuleSpec(name, None, is_package=True)
        missing = ".".join(parts) or "mod"
        raise ModuleNotFoundError(f"the mod has no file `{missing}.py`", name=name)

    def _already_run(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """For a program that imports a mod's file after it has started a flight."""
        file = f"{name.rpartition('.')[2]}.py"
        if not any(it.name == file for each in self.packages.values() for it in each.files):
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin):
            return None
        for module in reversed(list(sys.modules.values())):
            if _is_from(module, Path(spec.origin)) and isinstance(it := module.__loader__, _Loader):
                if it.sources.shares_modules and it.data == Path(spec.origin).read_bytes():
                    vars(module.__spec__).setdefault("hovercab_sources", it.sources.version)
                    return ModuleSpec(name, _Alias(name, module), origin=spec.origin)
                break
        return None


def _is_text(source: bytes) -> bool:
    with suppress(SyntaxError, UnicodeError):
        return "\0" not in decode_source(source)
    return False


def _is_from(module: object, path: Path) -> bool:
    file = vars(module).get("__file__") if type(module) is ModuleType else None
    with suppress(OSError):
        return isinstance(file, str) and file.endswith(path.name) and path.samefile(file)
    return False


_FINDER = _Finder()
