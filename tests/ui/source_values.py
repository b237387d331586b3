"""Works out, without running it, which values an expression of the page or the engine can have.

An expression has the values of its ``Literal`` type. Otherwise it is followed back through
assignments, loops, tables, arguments and returns, and narrowed by ``in``, ``==`` and ``!=``.
"""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass
from importlib.util import resolve_name
from itertools import product

from mypy import build, types
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from tools.environment import ROOT
from tools.site.sources import module_name

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)
SCOPES = (ast.Module, ast.ClassDef, *FUNCTIONS, *COMPREHENSIONS)
_TYPED = ("NameExpr", "MemberExpr", "IndexExpr", "CallExpr")
_MOST_VALUES = 100
UNKNOWN = "{}"
"""Stands for a value, or for a part of a string, that could not be followed."""


@dataclass(frozen=True)
class Items:
    """A collection, as the set of possible values at each place."""

    places: tuple
    is_ordered: bool = False


@dataclass(frozen=True)
class Table:
    """A dictionary, as pairs of possible keys and the expression that they give."""

    pairs: tuple


def around(node, kinds):
    """The nodes of those kinds that hold this one, innermost first."""
    while node := node.parent:
        if isinstance(node, kinds):
            yield node


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def form(node):
    """How a string is put together, as an f-string would write it: ``stats.{name}``."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.BinOp(right=ast.Constant(value=int())):
            pass
        case ast.BinOp(op=ast.Add()):
            return form(node.left) + form(node.right)
        case ast.JoinedStr():
            return "".join(map(form, node.values))
        case ast.FormattedValue():
            return form(node.value)
    return "{" + ast.unparse(node) + "}"


def conditions(node):
    """The tests on the way to a node, each with whether it holds there."""
    while parent := node.parent:
        if isinstance(parent, ast.FunctionDef) and node in parent.body:
            for earlier in parent.body[: parent.body.index(node)]:
                if isinstance(earlier, ast.If) and isinstance(earlier.body[-1], ast.Return):
                    yield earlier.test, False
        if isinstance(parent, ast.If | ast.IfExp) and node is not parent.test:
            holds = node is parent.body or (isinstance(parent, ast.If) and node in parent.body)
            test = parent.test
            is_all = holds and isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
            yield from ((each, holds) for each in (test.values if is_all else [test]))
        node = parent


def imported(statement):
    """The dotted names that a statement imports."""
    match statement:
        case ast.Import():
            return {alias.name for alias in statement.names}
        case ast.ImportFrom():
            origin = _origin(statement)
            return {origin, *(f"{origin}.{alias.name}" for alias in statement.names)}
    return set()


def _origin(statement):
    written = "." * statement.level + (statement.module or "")
    return resolve_name(written, module_name(statement.path.with_name("__init__.py")))


def _span(node):
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _literals(kind):
    kind = types.get_proper_type(kind)
    if isinstance(kind, types.UnionType):
        return set().union(*map(_literals, kind.items))
    if isinstance(kind, types.LiteralType):
        return {kind.value}
    return {None if isinstance(kind, types.NoneType) else UNKNOWN}


def _classes(kind):
    """The names of the class that a type is, and then of its ancestors."""
    kind = types.get_proper_type(kind)
    if isinstance(kind, types.UnionType):
        return [name for item in kind.items for name in _classes(item)]
    return [info.fullname for info in kind.type.mro] if isinstance(kind, types.Instance) else []


def _types(paths):
    options = Options()
    options.export_types = options.preserve_asts = True
    options.incremental = False
    options.mypy_path = [str(ROOT / "stubs")]
    sources = [build.BuildSource(str(path), module_name(path)) for path in paths]
    result = build.build(sources, options)
    return {
        (path, each.line, each.column, each.end_line, each.end_column): result.types[each]
        for path in paths
        for each in get_subexpressions(result.files[module_name(path)])
        if each in result.types and type(each).__name__ in _TYPED
    }


class Source:
    def __init__(self, paths, listed):
        """``listed`` overrules it: for the form of a string, what gives its parts."""
        self.listed = listed
        self.forms_met = set()
        self.modules = {module_name(path): ast.parse(path.read_bytes()) for path in paths}
        self.calls = []
        self._types = _types(paths)
        self._bound = defaultdict(list)  # by (scope, name)
        self._named = defaultdict(list)  # every name and attribute
        self._in_class = defaultdict(list)
        self._known = {}
        self._following = set()
        for path in paths:
            self._index(self.modules[module_name(path)], path)

    def _index(self, tree, path):
        tree.parent = None
        for node in ast.walk(tree):
            node.path = path
            for child in ast.iter_child_nodes(node):
                child.parent = node
            name = None
            match node:
                case ast.Call():
                    self.calls.append(node)
                case ast.Attribute():
                    self._named[node.attr].append(node)
                case ast.Name(ctx=ast.Load()):
                    self._named[node.id].append(node)
                case ast.Name(id=name) | ast.arg(arg=name):
                    pass
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    pass
                case ast.alias():
                    name = node.asname or node.name
            if name:
                scope = next(around(node, SCOPES))
                self._bound[scope, name].append(node)
                if isinstance(scope, ast.ClassDef):
                    self._in_class[name].append((scope, node))

    def strings(self, module, name):
        """The strings that a module keeps under a name, or gets from its function of that name."""
        return self._strings_in(self.kept(module, name), f"{module}.{name}")

    def arguments(self, module, function, places=slice(None)):
        """The strings that a module passes to a function."""
        calls = (c for c in self.calls if called(c) == function and module_name(c.path) == module)
        found = self._all(self.values, [each for call in calls for each in call.args[places]])
        return self._strings_in(found, f"{module}'s calls of {function}")

    def table(self, module, name):
        tables = [each for each in self.kept(module, name) if isinstance(each, Table)]
        return {key: self.values(to) for each in tables for keys, to in each.pairs for key in keys}

    def kept(self, module, name):
        found = set()
        for node in ast.walk(self.modules[module]):
            match node:
                case ast.FunctionDef() if node.name == name:
                    found |= self._returned(node)
                case (
                    ast.Name(id=own, ctx=ast.Store())
                    | ast.Attribute(attr=own, ctx=ast.Store())
                    | ast.arg(arg=own)
                ) if own == name:
                    found |= self._stored(node)
        return found

    def _strings_in(self, found, place):
        while nested := {each for each in found if isinstance(each, Items | Table)}:
            found = found - nested | self.members(nested)
        found = {each for each in found if isinstance(each, str) and each and UNKNOWN not in each}
        assert found, f"computed_keys.py looks for strings in {place}, and there are none"
        return found

    def values(self, node):
        if node not in self._known:
            self._known[node] = {UNKNOWN}  # for a value that depends on itself
            self._known[node] = self._narrowed(node, self._unconditional(node))
        return self._known[node]

    def _unconditional(self, node):
        for shape in (form(node), f"{module_name(node.path)}: {form(node)}"):
            if shape in self.listed and not isinstance(node, ast.Constant):
                self.forms_met.add(shape)
                return self._as_listed(form(node), self.listed[shape](self))
        kind = self._type(node)
        if UNKNOWN not in (typed := _literals(kind)):
            return typed
        if kind is not None and not re.search(r"\b(str|Any|object|Literal)\b", str(kind)):
            return {UNKNOWN}
        found = self._values(node)
        return found if len(found) <= _MOST_VALUES else {UNKNOWN}

    def _as_listed(self, shape, fillings):
        template = re.sub(r"{.*?}", "{}", shape)
        return {template.format(*(f if isinstance(f, tuple) else [f])) for f in fillings}

    def _narrowed(self, node, found):
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            return found
        for test, holds in conditions(node):
            match test:
                case ast.Compare(ops=[ast.In() | ast.NotIn() | ast.Eq() | ast.NotEq() as sign]):
                    if ast.unparse(test.left) != ast.unparse(node):
                        continue
                    others = self.values(test.comparators[0])
                    if isinstance(sign, ast.In | ast.NotIn):
                        others = self.members(others)
                    elif len(others) > 1:
                        continue
                    if UNKNOWN in others:
                        continue
                    if holds != isinstance(sign, ast.In | ast.Eq):
                        found = found - others
                    else:
                        found = others if UNKNOWN in found else found & others
        return found

    def members(self, values):
        """What a loop over any of these values gives."""
        found = set()
        for value in values - {None}:
            match value:
                case Items():
                    found.update(*value.places)
                case Table():
                    found.update(*(keys for keys, _ in value.pairs))
                case _:
                    found.add(UNKNOWN)
        return found

    def _type(self, node):
        return self._types.get((node.path, *_span(node)))

    def _all(self, find, nodes):
        return set().union(*map(find, nodes))

    def _values(self, node):
        match node:
            case ast.Constant():
                return {node.value}
            case ast.IfExp():
                return self._all(self.values, [node.body, node.orelse])
            case ast.BoolOp(op=ast.Or()):
                first = self._all(self.values, node.values[:-1])
                return set(filter(None, first)) | self.values(node.values[-1])
            case ast.BoolOp():
                return self.values(node.values[-1])
            case ast.FormattedValue() | ast.Await():
                return self.values(node.value)
            case ast.JoinedStr():
                return self._joined(node.values)
            case ast.BinOp(op=ast.Add()):
                return self._sum(self.values(node.left), self.values(node.right))
            case ast.Tuple() | ast.List() | ast.Set():
                places = tuple(frozenset(self.values(each)) for each in node.elts)
                return {Items(places, is_ordered=isinstance(node, ast.Tuple))}
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return _collection(self.values(node.elt))
            case ast.Dict():
                return {Table(tuple(self._pairs(node.keys, node.values)))}
            case ast.DictComp():
                return {Table(tuple(self._pairs([node.key], [node.value])))}
            case ast.Subscript(slice=ast.Slice()):
                whole = self.values(node.value)
                if any(isinstance(each, Items) for each in whole):
                    return _collection(self.members(whole))
            case ast.Subscript():
                return self._looked_up(self.values(node.value), self.values(node.slice))
            case ast.Name() | ast.Attribute():
                return self._all(self._stored, self._bindings(node)) or {UNKNOWN}
            case ast.Call():
                return self._result(node)
        return {UNKNOWN}

    def _pairs(self, keys, values):
        for key, value in zip(keys, values):
            yield frozenset(self.values(key) if key else self.members(self.values(value))), value

    def _joined(self, parts):
        choices = product(*(self.values(part) - {None} for part in parts))
        return {"".join(map(str, choice)) for choice in choices}

    def _sum(self, lefts, rights):
        found = set()
        for pair in product(lefts - {None}, rights - {None}):
            if any(isinstance(each, Items) for each in pair):
                found |= _collection(self.members(set(pair)))
            else:  # A number that is added to is a counter, with no bound that can be seen.
                found.add("".join(pair) if {*map(type, pair)} == {str} else UNKNOWN)
        return found

    def _looked_up(self, holders, indexes):
        found = set()
        for holder in holders - {None}:
            if isinstance(holder, Table):
                for keys, value in holder.pairs:
                    if keys & indexes or any(UNKNOWN in str(each) for each in keys | indexes):
                        found |= self.values(value)
            elif isinstance(holder, Items) and holder.is_ordered:
                places = dict(enumerate(holder.places))
                found.update(*map(places.get, indexes if indexes <= places.keys() else places))
            else:
                found |= self.members({holder})
        return found

    def _bindings(self, node):
        """The nodes that give a name or an attribute its value."""
        if isinstance(node, ast.Name):
            scopes = (s for s in around(node, SCOPES) if not isinstance(s, ast.ClassDef))
            found = next(filter(None, (self._bound[scope, node.id] for scope in scopes)), [])
            return [origin for each in found for origin in self._imported(each)]
        if not isinstance(node, ast.Attribute):
            return []
        classes = _classes(self._type(node.value))
        if classes and classes[0] != "types.ModuleType":
            return self._attributes(classes, node.attr)
        modules = (each for each in self._bindings(node.value) if isinstance(each, ast.Module))
        return [each for module in modules for each in self._bound[module, node.attr]]

    def _imported(self, node):
        if not isinstance(node, ast.alias) or not isinstance(node.parent, ast.ImportFrom):
            return [node]
        origin = _origin(node.parent)
        if module := self.modules.get(f"{origin}.{node.name}"):
            return [module]
        found = self._bound[self.modules.get(origin), node.name]
        return [first for each in found for first in self._imported(each)]

    def _attributes(self, classes, name):
        """Where a class, its ancestors and its descendants set an attribute."""
        found = [
            node
            for node in self._named[name]
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if (owners := _classes(self._type(node.value)))
            if owners[0] in classes or classes[0] in owners
        ]
        for scope, node in self._in_class[name]:
            bases = [ast.unparse(base).split("[")[0] for base in scope.bases]
            is_heir = classes[0].split(".")[-1] in bases
            if is_heir or f"{module_name(scope.path)}.{scope.name}" in classes:
                found.append(node)
        return found

    def _stored(self, target):
        parent = target.parent
        match target, parent:
            case ast.arg(), _:
                return self._passed(target) | self._added(target)
            case ast.FunctionDef(decorator_list=[ast.Name(id="property")]), _:
                return self._returned(target)
            case ast.Name() | ast.Attribute() | ast.Tuple(), ast.Tuple():
                given = self._looked_up(self._stored(parent), {parent.elts.index(target)})
                return given | self._added(target)
            case _, ast.AnnAssign(value=None):
                return set()
            case _, ast.Assign() | ast.AnnAssign() | ast.NamedExpr():
                return self.values(parent.value) | self._added(target)
            case _, ast.AugAssign(op=ast.Add()) if parent not in self._following:
                self._following.add(parent)
                before = self._all(self._stored, set(self._bindings(target)) - {target})
                self._following.remove(parent)
                return self._sum(before, self.values(parent.value))
            case _, ast.AugAssign(op=ast.Add()):
                return set()
            case _, ast.For() | ast.comprehension():
                return self.members(self.values(parent.iter))
        return {UNKNOWN}

    def _added(self, target):
        """What is put into a collection after it is made."""
        found = set()
        name = next(filter(None, (getattr(target, a, None) for a in ("id", "attr", "arg"))), None)
        for use in self._named[name]:
            if use.path != target.path or target not in self._bindings(use):
                continue
            match use.parent, use.parent.parent:
                case ast.Subscript(ctx=ast.Store(), slice=key), holder:
                    value = getattr(holder, "value", use.parent)
                    found.add(Table(tuple(self._pairs([key], [value]))))
                case ast.Attribute(attr="append" | "add" | "insert"), ast.Call(args=[*_, item]):
                    found |= _collection(self.values(item))
                case ast.Attribute(attr="extend" | "update"), ast.Call(args=[more]):
                    found |= self.values(more)
        return found

    def _passed(self, parameter):
        signature = parameter.parent
        function = signature.parent
        if isinstance(function, ast.Lambda) or parameter is signature.vararg:
            return {UNKNOWN}
        is_method = isinstance(function.parent, ast.ClassDef)
        callee = function.parent if function.name == "__init__" else function
        positional = signature.args[is_method:]
        defaults = dict(zip(positional[::-1], signature.defaults[::-1]))
        defaults |= dict(zip(signature.kwonlyargs, signature.kw_defaults))
        named = {each.arg for each in signature.args + signature.kwonlyargs}
        default = defaults.get(parameter)
        found = set()
        for use in self._named[callee.name]:
            call = use.parent
            if callee not in self._bindings(use) or isinstance(use.ctx, ast.Store):
                continue
            if getattr(call, "func", None) is not use:
                if callee is function:  # It is a callback.
                    found |= {UNKNOWN, *(self.values(default) if default else ())}
            elif parameter is signature.kwarg:
                found.add(self.keywords(call, but=named))
            else:
                given = {each.arg: each.value for each in call.keywords}
                given |= {each.arg: value for each, value in zip(positional, call.args)}
                value = given.get(parameter.arg, default)
                found |= self.values(value) if value else {UNKNOWN}
        return found or {UNKNOWN}

    def keywords(self, call, but=()):
        """A call's keyword arguments, as a table."""
        pairs = []
        for each in call.keywords:
            names = {each.arg} if each.arg else self.members(self.values(each.value))
            pairs.append((frozenset(names.difference(but)), each.value))
        return Table(tuple(pairs))

    def _returned(self, function):
        returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
        own = [node for node in returns if next(around(node, FUNCTIONS)) is function]
        return self._all(self.values, [node.value for node in own if node.value])

    def _result(self, call):
        match call.func, call.args:
            case ast.Name(id="str"), [value]:
                return self._joined([value])
            case ast.Name(id="tuple" | "list" | "sorted" | "reversed" | "set"), [items]:
                return _collection(self.members(self.values(items)))
            case ast.Name(id="enumerate"), [items, *_]:
                return _collection({_tuple({UNKNOWN}, self.members(self.values(items)))})
            case ast.Name(id="zip"), columns:
                return _collection({_tuple(*(self.members(self.values(c)) for c in columns))})
            case ast.Name(id="range"), bounds:
                choices = list(product(*map(self.values, bounds)))
                if all(isinstance(bound, int) for choice in choices for bound in choice):
                    return _collection({n for choice in choices for n in range(*choice)})
            case ast.Attribute(attr="get", value=table), [key, *default]:
                found = self._looked_up(self.values(table), self.values(key))
                return found | self._all(self.values, default)
            case ast.Attribute(attr="items", value=table), []:
                tables = self.values(table)
                if all(isinstance(each, Table) for each in tables):
                    pairs = (pair for each in tables for pair in each.pairs)
                    return _collection({_tuple(keys, self.values(to)) for keys, to in pairs})
        functions = [f for f in self._bindings(call.func) if isinstance(f, ast.FunctionDef)]
        return self._all(self._returned, functions) or {UNKNOWN}


def _collection(members):
    return {Items((frozenset(members),))}


def _tuple(*places):
    return Items(tuple(map(frozenset, places)), is_ordered=True)
