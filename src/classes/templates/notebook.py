"""What a notebook may use of IPython without installing it. This runs before the first cell."""
import sys as _sys


def display(*values, **options):
    # type: (object, object) -> None
    """Shows text without IPython's quotes, which are no part of an answer."""
    if options.get("display_id"):
        raise NotImplementedError("_Python's display_id")
    for value in values:
        print(value)


def _show(value):
    # type: (object) -> None
    if value is not None:
        print(value)


class _PythonText(str):
    """Its name is the stand-in's, so an error about it shows that the real IPython is wanted."""

    def __new__(cls, data=""):
        # type: (object) -> _PythonText
        return str.__new__(cls, data)


# The notebook's own imports are turned to this name, so that no library takes it for IPython.
_sys.modules["_Python"] = type(_sys)("_Python")
_sys.modules["_Python.display"] = type(_sys)("_Python.display")
vars(_sys.modules["_Python"]).update(display=_sys.modules["_Python.display"])
vars(_sys.modules["_Python.display"]).update(
    display=display,
    clear_output=lambda wait=False: None,
    HTML=_PythonText,
    Latex=_PythonText,
    Markdown=_PythonText,
    Math=_PythonText,
    Image=lambda *source, **options: _PythonText(),
)
