"""The phone app as browsers get it: under an address that holds a hash of all of it, to be kept for ever.

Nothing is built. The files are read when first asked for, and again if they change.
"""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

PAGE = "index.html"
WORKER = "service_worker.js"
_MAIN = "js/main.js"
_STYLES = "css/all.css"
_LIST = "files.json"
_TEXT = (".html", ".css", ".js", ".webmanifest")

# Prettier lays every script out alike, so that these patterns are enough. A test parses what they leave.
_COMMENT = re.compile(r"/\*\*? .*?\*/|/\*\*\n.*?\*/|^ *// [^\n]*", re.DOTALL | re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
_IMPORT = re.compile(r'^(?:import|(?:import|export) [^;"]*from) "(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="/static/([^"]+)">\n')


class Release(NamedTuple):
    id: str
    files: Mapping[str, bytes]


def release_in(folder: Path) -> Release:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.suffix != ".ts" and path.is_file())
    stats = ((path, path.stat()) for path in paths)
    return _read(folder, tuple((path, (each.st_ino, each.st_ctime_ns, each.st_size)) for path, each in stats))


@lru_cache(maxsize=1)
def _read(folder: Path, versions: tuple[tuple[Path, object], ...]) -> Release:
    paths = {path.relative_to(folder).as_posix(): path for path, _ in versions}
    texts = {name: _lean(path) for name, path in paths.items() if path.suffix in _TEXT}
    _join_stylesheets(texts)
    _flatten_imports(texts)
    files = {name: path.read_bytes() for name, path in paths.items() if path.suffix not in _TEXT}
    files |= {name: text.encode() for name, text in texts.items()}
    id_ = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]

    base = f"/app/{id_}/"
    files |= {name: text.replace('"/static/', f'"{base}').encode() for name, text in texts.items()}
    listed = json.dumps([name for name in sorted(files) if name != WORKER and not name.endswith(".png")])
    return Release(id_, files | {_LIST: listed.encode()})


def _lean(path: Path) -> str:
    """Without comments or indentation. Each line keeps its number, so that an error can be found."""
    text = path.read_text(encoding="utf-8")
    if path.suffix not in (".js", ".css"):
        return text
    return _INDENT.sub("", _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text))


def _join_stylesheets(texts: dict[str, str]) -> None:
    page = texts[PAGE]
    if sheets := _STYLESHEET.findall(page):
        texts[_STYLES] = "".join(texts.pop(name) for name in sheets)
        texts[PAGE] = _STYLESHEET.sub(
            lambda link: link[0].replace(link[1], _STYLES) * (link[1] == sheets[0]), page
        )


def _flatten_imports(texts: dict[str, str]) -> None:
    """A browser learns of a module's imports only once it has that module, at a round trip for each level.

    So the page names all that the first screen needs, and a module that is loaded later names all its own.
    """
    at_once = _needed_by(_MAIN, texts)
    links = "".join(f'<link rel="modulepreload" href="/static/{name}">\n' for name in at_once)
    texts[PAGE] = texts[PAGE].replace("</head>", f"{links}</head>")
    later = {found for name in texts for found in _imported(_LATER_IMPORT, name, texts)}
    needs = {name: _needed_by(name, texts) for name in later}
    for name, needed in needs.items():
        named = {name, *at_once, *_imported(_IMPORT, name, texts)}
        texts[name] += "".join(f'import "/static/{each}";' for each in needed if each not in named)


def _needed_by(first: str, texts: Mapping[str, str]) -> list[str]:
    found = [first]
    for name in found:
        found += [each for each in dict.fromkeys(_imported(_IMPORT, name, texts)) if each not in found]
    return found


def _imported(pattern: re.Pattern[str], name: str, texts: Mapping[str, str]) -> Iterable[str]:
    folder = posixpath.dirname(name)
    return (posixpath.normpath(f"{folder}/{path}") for path in pattern.findall(texts.get(name, "")))
