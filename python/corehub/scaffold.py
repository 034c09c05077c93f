"""`corehub init`: making a home."""

import shutil
from pathlib import Path

from corehub.errors import UsageError
from corehub.home import PROJECT, Home

_TEMPLATES = Path(__file__).parent / "templates"


def init(root: Path, *, example: bool, project: bool) -> Home:
    """Never overwrites a file, so --project can be added to a home that exists."""
    home = Home(root.resolve())
    if home.config.exists() and (example or not project):
        raise UsageError(f"{home.root} is a home already. Choose another folder.")
    home.inbox.mkdir(parents=True, exist_ok=True)
    if example:
        _copy_new(PROJECT / "example" / "corehub.yml", home.config)
        _copy_tree(PROJECT / "example" / "inbox", home.inbox)
    _copy_tree(_TEMPLATES / "home", home.root)
    if project:
        _copy_tree(_TEMPLATES / "project", home.root)
        (home.root / "models").mkdir(exist_ok=True)
        link_package(home)
    return home


def link_package(home: Home) -> None:
    """Points the home's dbt project at the installed corehub, so no path is committed and an upgrade just works."""
    for link in (home.work / "package", home.root / "dbt_packages" / "corehub"):
        if link.resolve() != PROJECT:
            link.parent.mkdir(exist_ok=True)
            shutil.rmtree(link) if link.is_dir() and not link.is_symlink() else link.unlink(missing_ok=True)
            link.symlink_to(PROJECT, target_is_directory=True)


def refuse_stale_link(home: Home) -> None:
    """Plain dbt has parsed the package by now, so it is too late to renew the link."""
    link = home.root / "dbt_packages" / "corehub"
    if link.is_symlink() and link.resolve() != PROJECT:
        raise UsageError("dbt_packages/corehub is another installation's. Renew it with `corehub init --project`.")


def _copy_tree(source: Path, target: Path) -> None:
    for path in sorted(source.rglob("*")):
        if path.is_file():
            _copy_new(path, target / path.relative_to(source).with_name(path.name.replace("dot-", ".")))


def _copy_new(source: Path, target: Path) -> None:
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
