"""A string with facts of its own, of which there is one for everybody."""

from typing import NoReturn, Self


class Constant(str):
    __slots__ = ()

    @classmethod
    def _made(cls, text: str, **facts: object) -> Self:
        made = str.__new__(cls, text)
        for name, fact in facts.items():
            object.__setattr__(made, name, fact)
        return made

    def __setattr__(self, name: str, _value: object = None) -> NoReturn:
        kind = type(self).__name__.lower()
        raise AttributeError(f"A {kind} cannot be changed. Keep your own {name} in a variable")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)
