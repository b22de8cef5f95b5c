"""Tells a file's set-up, which its function needs, from the script around it."""

import ast
from typing import List, Set

from outline import Outline, globals_used_by, in_same_scope, names_bound_by, names_called_by

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
WAITING_CALLS = {"input", "raw_input", "readline", "readlines", "sleep", "mainloop"}
# These can change the function's world without naming any part of it.
INDIRECT_CALLS = {"globals", "vars", "exec", "setattr", "setrecursionlimit", "stack_size"}


def is_main_guard(statement: ast.stmt) -> bool:
    return (isinstance(statement, ast.If) and isinstance(statement.test, ast.Compare)
            and isinstance(statement.test.ops[0], ast.Eq)
            and globals_used_by(statement.test) == {"__name__"})


def binds(statement: ast.stmt) -> Set[str]:
    return names_bound_by(in_same_scope(statement))


def without_main_guards(body: List[ast.stmt], needed: Set[str]) -> List[ast.stmt]:
    """A guarded statement stays only if it alone defines something that the function needs."""
    unguarded = {name for one in body if not is_main_guard(one) for name in binds(one)}
    statements = []
    for statement in body:
        if isinstance(statement, ast.If) and is_main_guard(statement):
            statements += [one for one in statement.body if binds(one) & (needed - unguarded)]
            statements += statement.orelse
        else:
            statements.append(statement)
    return statements


def is_script(statement: ast.stmt, outline: Outline, entries: Set[str], needed: Set[str]) -> bool:
    """Whether it tries the solver out, or waits for a person."""
    if isinstance(statement, DEFINITIONS) or binds(statement) & entries:
        return False
    called = outline.called_from(names_called_by(statement))
    if called & entries:
        return True
    if binds(statement) & needed:
        return False
    searches = {name for name in called & needed
                if name in outline.called_from(outline.calls.get(name, ()))}
    only_calls = isinstance(statement, (ast.Expr, ast.If))
    return bool(called & WAITING_CALLS or (searches and only_calls))


def statements_to_run(outline: Outline, entry_names: List[str]) -> List[ast.stmt]:
    """The definitions, and the other statements that may bear on the function, in their order."""
    defined = names_bound_by(outline.top_level) | set(outline.definitions)
    defined |= {name for node in ast.walk(outline.tree) if isinstance(node, ast.Global)
                for name in node.names}
    entries = set(entry_names) & defined
    needed = outline.used_from(entries) & defined
    statements = [one for one in without_main_guards(outline.tree.body, needed)
                  if not is_script(one, outline, entries, needed)]

    kept = {id(one) for one in statements if isinstance(one, DEFINITIONS)}
    waiting = {id(one): outline.used_from(globals_used_by(one) | binds(one))
               for one in statements if id(one) not in kept}
    while True:
        joining = [key for key, names in waiting.items() if names & (needed | INDIRECT_CALLS)]
        if not joining:
            return [one for one in statements if id(one) in kept]
        for key in joining:
            kept.add(key)
            needed |= waiting.pop(key) & defined
