"""Which functions a file defines, and which names each piece of it uses."""

import ast
from typing import Dict, Iterable, Iterator, List, Set, Union

Function = Union[ast.FunctionDef, ast.Lambda]
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
OWN_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef) + COMPREHENSIONS


def in_same_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all beneath it, but for the insides of functions, classes and comprehensions."""
    yield node
    if not isinstance(node, OWN_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from in_same_scope(child)


def names_bound_by(nodes: Iterable[ast.AST]) -> Set[str]:
    names = set()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
    return names


def globals_used_by(node: ast.AST) -> Set[str]:
    """The names that it reads or sets in the enclosing scope, and the attributes that it reads."""
    names: Set[str] = set()
    if isinstance(node, ast.Name):
        names.add(node.id)
    elif isinstance(node, ast.Attribute):
        names.add(node.attr)
    for child in ast.iter_child_nodes(node):
        names |= globals_used_by(child)
    if isinstance(node, COMPREHENSIONS):
        names -= names_bound_by(part for one in node.generators for part in ast.walk(one.target))
    elif isinstance(node, ast.Lambda):
        names -= {argument.arg for argument in node.args.args}
    elif isinstance(node, ast.FunctionDef):
        inside = [part for statement in node.body for part in in_same_scope(statement)]
        own = names_bound_by(inside) | {argument.arg for argument in node.args.args}
        own -= {name for part in inside if isinstance(part, ast.Global) for name in part.names}
        names -= own - globals_used_by(node.args)
    return names


def names_called_by(node: ast.AST) -> Set[str]:
    """A function that is handed to another, such as a thread or a timer, counts as called."""
    calls = [one for part in ast.walk(node) if isinstance(part, ast.Call)
             for one in [part.func] + part.args + [keyword.value for keyword in part.keywords]]
    return ({call.id for call in calls if isinstance(call, ast.Name)}
            | {call.attr for call in calls if isinstance(call, ast.Attribute)})


def closure(start: Iterable[str], edges: Dict[str, Set[str]]) -> Set[str]:
    reached = set(start)
    waiting = list(reached)
    while waiting:
        new = edges.get(waiting.pop(), set()) - reached
        reached |= new
        waiting.extend(new)
    return reached


class Outline:
    """Functions and methods are told apart by name alone, which errs on the side of "used"."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.top_level = [node for one in tree.body for node in in_same_scope(one)]
        self.definitions: Dict[str, List[ast.AST]] = {}
        self.uses: Dict[str, Set[str]] = {}
        self.calls: Dict[str, Set[str]] = {}
        for node in self.top_level:
            if isinstance(node, ast.FunctionDef):
                self._add(node.name, node)
            elif isinstance(node, ast.ClassDef):
                self._add_class(node)
            elif isinstance(node, ast.Assign):
                for name in names_bound_by(node.targets):
                    self.uses.setdefault(name, set()).update(globals_used_by(node.value))

    def _add(self, name: str, node: ast.AST) -> None:
        self.definitions.setdefault(name, []).append(node)
        self.uses.setdefault(name, set()).update(globals_used_by(node))
        self.calls.setdefault(name, set()).update(names_called_by(node))

    def _add_class(self, node: ast.ClassDef) -> None:
        for member in node.body + list(node.bases):
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("__"):
                self._add(member.name, member)
                self.uses[member.name].add(node.name)
            else:
                self._add(node.name, member)

    def used_from(self, names: Iterable[str]) -> Set[str]:
        return closure(names, self.uses)

    def called_from(self, names: Iterable[str]) -> Set[str]:
        return closure(names, self.calls)
