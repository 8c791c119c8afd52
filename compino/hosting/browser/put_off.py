"""Parts of the browser's libraries that no lesson uses, and that would take a fifth of Python's start.

Each loads when something first asks for it. The private names are those of the versions in runtime.py.
"""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any


def magics() -> None:
    """IPython's commands, such as `%time` and `?`. Call it before the shell is made."""
    shell_class, magic = import_module("IPython").InteractiveShell, import_module("IPython.core.magic")
    register_all, find = shell_class.init_magics, shell_class._find_with_lazy_load
    # Of their package, a shell with no magics needs only this empty class.
    package = _not_yet_run("IPython.core.magics")
    own = vars(package)["UserMagics"] = magic.magics_class(type("UserMagics", (magic.Magics,), {}))

    def register_none(shell: Any) -> None:
        shell.magics_manager = magic.MagicsManager(shell=shell, parent=shell, user_magics=own(shell))
        shell.register_magics = shell.magics_manager.register

    def register_and_find(shell: Any, kind: str, name: str) -> Any:
        _run(package)  # first, since its modules come over the network and may fail
        vars(package)["UserMagics"], shell_class._find_with_lazy_load = own, find
        added = shell.magics_manager.magics  # the aliases, and her own
        register_all(shell)
        for each, table in shell.magics_manager.magics.items():
            table.update(added[each])
        return find(shell, kind, name)

    shell_class.init_magics, shell_class._find_with_lazy_load = register_none, register_and_find


def controls() -> None:
    """The sliders, buttons and boxes of ipywidgets. Call it before anything imports that."""
    package, widgets = _not_yet_run("ipywidgets"), _not_yet_run("ipywidgets.widgets")
    bases = import_module("ipywidgets.widgets.domwidget")
    vars(widgets).update(Widget=bases.Widget, DOMWidget=bases.DOMWidget)
    _run(package)

    def load_and_get(name: str) -> Any:
        del vars(package)["__getattr__"], vars(widgets)["__getattr__"]
        _run(widgets)
        _run(package)
        return getattr(package, name)

    vars(package).update(widgets=widgets, __getattr__=load_and_get)
    vars(widgets).update(__getattr__=load_and_get)


def _not_yet_run(name: str) -> ModuleType:
    spec = find_spec(name)
    assert spec
    sys.modules[name] = module_from_spec(spec)
    return sys.modules[name]


def _run(module: ModuleType) -> None:
    assert module.__spec__ and module.__spec__.loader
    module.__spec__.loader.exec_module(module)
