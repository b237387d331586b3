import ast

import pytest

from tools.site import sources
from tools.site.shrink import is_for_type_checker, shrink

AWKWARD = '''\
"""Docs."""
from __future__ import annotations
if TYPE_CHECKING:
    import x
TEXT = """a # b
    indented 'still' \\""" here"""  # it's a comment
名字: dict[
    str, int
] = {"#": 1}
size: Literal["="] = (1)
def only_docs(雷: (int) = 3, *rest: "a -> b", key: dict[
    str, int
] = {}) -> (
    list[int]
):
    """Two
    lines."""
class One(Generic[M]): x = 1
class Two(Base[M], Generic[M]): x = 2
class Empty:
    if TYPE_CHECKING:
        y: int
async def last(f=lambda a: a) -> None:
    return f"{size:#x}" + r'\\''
'''.encode()


class WithoutTypesAndDocs(ast.NodeTransformer):
    def visit(self, node):
        is_doc = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_doc or is_future or is_for_type_checker(node) or isinstance(node, ast.Pass):
            return None
        node.annotation = node.returns = None
        if isinstance(node, ast.ClassDef):
            bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
            node.bases = [base for base in bases if ast.unparse(base) != "Generic"]
            node.decorator_list = [d for d in node.decorator_list if "dataclass" not in ast.dump(d)]
        if isinstance(node, ast.AnnAssign) and node.value:
            node = ast.copy_location(ast.Assign([node.target], node.value), node)
        return self.generic_visit(node)


def meaning(source):
    tree = WithoutTypesAndDocs().visit(ast.parse(source))
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


@pytest.mark.parametrize("source", [AWKWARD, b"\xef\xbb\xbf" + AWKWARD.replace(b"\n", b"\r\n")])
def test_awkward_source_keeps_its_meaning_and_line_numbers(source):
    assert meaning(shrink(source)) == meaning(source)
    for gone in (b"Docs", b"comment", b"TYPE_CHECKING", b"list[int]", b"a -> b"):
        assert gone not in shrink(source)


def test_a_dataclass_is_told_its_fields():
    source = b"@dataclass(frozen=True)\nclass A:\n    x: int\n    y: str = ''\n"
    assert shrink(source).startswith(b"@dataclass('x','y')\n")


def test_every_shipped_module_keeps_its_meaning_and_line_numbers():
    for_workers = sources.accelerator_modules() + sources.solver_modules()
    for path in {*sources.page_modules(), *for_workers}:
        assert meaning(shrink(path.read_bytes())) == meaning(path.read_bytes()), path
