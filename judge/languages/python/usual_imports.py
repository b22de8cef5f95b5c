"""The imports that practice sites make on a solver's behalf."""

import ast
import builtins
from typing import List

MODULES = "bisect collections copy functools heapq itertools math operator random re string sys"
MEMBERS = {
    "typing": "Any Callable DefaultDict Dict Iterable Iterator List Optional Sequence Set Tuple "
              "Union",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "itertools": "chain combinations permutations product",
    "functools": "cache lru_cache reduce",
    "heapq": "heapify heappop heappush",
    "math": "ceil floor inf isqrt log2 sqrt",
    "copy": "deepcopy",
}


def missing_imports(tree: ast.Module) -> List[ast.stmt]:
    """They run first, so whatever the file binds for itself takes their place."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - set(dir(builtins))
    assigned = {node.id for node in ast.walk(tree)
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    wanted = used - assigned
    lines = [f"import {module}" for module in MODULES.split() if module in wanted]
    for module, members in MEMBERS.items():
        lines += [f"from {module} import {name}" for name in members.split() if name in wanted]
    return ast.parse("\n".join(lines)).body
