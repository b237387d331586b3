"""Drops from a module what MicroPython would read and then ignore. Every line keeps its number."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate

_STRING_COMMENT_OR_INDENT = re.compile(
    rb"""(?P<string>("{3}|'{3}|"|')(?:\\.|[^\\])*?\2)|[ ]*\#[^\n]*|(?P<indent>^(?:[ ]{4})+)""",
    re.DOTALL | re.MULTILINE,
)


def is_for_type_checker(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.If)
        and isinstance(node.test, ast.Name)
        and node.test.id == "TYPE_CHECKING"
        and not node.orelse
    )


def runtime_statements(parent: ast.AST) -> Iterator[ast.AST]:
    """The statements at any depth, leaving out blocks that only a type checker enters."""
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.expr) and not is_for_type_checker(node):
            yield node
            yield from runtime_statements(node)


def shrink(source: bytes, tree: ast.Module | None = None) -> bytes:
    """The source without docstrings, comments, annotations and wide indents."""
    source = source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    pieces, kept_from = [], 0
    for start, end, replacement in sorted(_cuts(source, tree or ast.parse(source))):
        pieces += [source[kept_from:start], replacement, b"\n" * source.count(b"\n", start, end)]
        kept_from = end
    return _STRING_COMMENT_OR_INDENT.sub(_tighten, b"".join(pieces) + source[kept_from:])


def _tighten(match: re.Match[bytes]) -> bytes:
    return match["string"] or b"\t" * (len(match["indent"] or b"") // 4)


def _cuts(source: bytes, tree: ast.Module) -> Iterator[tuple[int, int, bytes]]:
    line_starts = [0, 0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]

    def start(node: ast.expr | ast.stmt | ast.arg) -> int:
        return line_starts[node.lineno] + node.col_offset

    def end(node: ast.expr | ast.stmt | ast.arg) -> int:
        return line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    for node in (tree, *runtime_statements(tree)):
        body = getattr(node, "body", [])
        idle = [statement for statement in body if _is_idle(statement)]
        for statement in idle:
            yield start(statement), end(statement), b"pass" if len(idle) == len(body) else b""
        if isinstance(node, ast.arg) and node.annotation:
            yield start(node) + len(node.arg.encode()), end(node), b""
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            arrow = source.rindex(b"->", 0, start(node.returns))
            yield arrow, source.index(b":", end(node.returns)) + 1, b":"
        elif isinstance(node, ast.ClassDef):
            for decorator in node.decorator_list:
                if ast.unparse(decorator).partition("(")[0] == "dataclass":
                    yield start(decorator), end(decorator), _dataclass_call(node)
            # MicroPython cannot subscript a class.
            for before, base in zip([None, *node.bases], node.bases):
                if isinstance(base, ast.Subscript):
                    is_generic = isinstance(base.value, ast.Name) and base.value.id == "Generic"
                    first = end(before) if before else start(base)
                    yield first if is_generic else end(base.value), end(base), b""
        elif isinstance(node, ast.AnnAssign) and node.value:
            equals = source.index(b"=", end(node.annotation))
            if b"\n" not in source[end(node.target) : equals]:
                yield end(node.target), equals, b""


def _dataclass_call(node: ast.ClassDef) -> bytes:
    """The stand-in for ``dataclass`` is told the fields, since it cannot read annotations."""
    fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
    return f"dataclass({','.join(map(repr, fields))})".encode()


def _is_idle(node: ast.stmt) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return is_future or is_for_type_checker(node)
