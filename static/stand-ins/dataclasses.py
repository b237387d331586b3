"""What the solver needs of ``dataclasses``, which MicroPython lacks.

MicroPython keeps no annotations, so the build passes the names of a class's fields to the decorator
in place of its options. Instances are not frozen, and are equal only to themselves.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class field:  # noqa: N801
    def __init__(self, default_factory: "Callable[[], object]") -> None:
        self.make = default_factory


def dataclass(*names: str) -> "Callable[[Any], Any]":
    def decorate(kind: "Any") -> "Any":
        def initialise(self: object, *values: object, **named: object) -> None:
            for name, value in zip(names, values):
                setattr(self, name, value)
            for name in names[len(values) :]:
                value = named.pop(name) if name in named else getattr(kind, name)
                setattr(self, name, value.make() if isinstance(value, field) else value)
            if named or len(values) > len(names):
                raise TypeError(kind.__name__ + " has no such field")

        kind.__init__ = initialise
        kind.__dataclass_fields__ = names
        return kind

    return decorate


def replace(instance: "Any", **changes: object) -> "Any":
    values = {name: getattr(instance, name) for name in instance.__dataclass_fields__}
    return type(instance)(**(values | changes))


def asdict(value: "Any") -> "Any":
    if isinstance(value, list):
        return [asdict(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        return {name: asdict(getattr(value, name)) for name in value.__dataclass_fields__}
    return value
