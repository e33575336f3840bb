"""Simple arithmetic, worked out exactly. Nothing is run: Python only parses it."""

import ast
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

_MOST_BITS = 200  # above or below the line, which is 60 digits


def worked_out(formula: str, numbers: Mapping[str, Fraction]) -> Fraction:
    """`formula` is like "(a+b)**c". Raises SyntaxError, or ArithmeticError if it has no value."""

    def value(node: ast.expr) -> Fraction:
        match node:
            case ast.Name(name) if name in numbers:
                return within_limit(numbers[name])
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return -value(operand) if isinstance(sign, ast.USub) else value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
                return within_limit(_OPERATIONS[type(sign)](value(left), value(right)))
        raise SyntaxError(formula)

    return value(ast.parse(formula, mode="eval").body)


def within_limit(number: Fraction) -> Fraction:
    if max(abs(number.numerator), number.denominator).bit_length() > _MOST_BITS:
        raise OverflowError
    return number


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator > 1:
        raise ArithmeticError
    if abs(exponent) > _MOST_BITS:
        raise OverflowError
    return base**exponent.numerator


_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
}
