"""The recorder for Python.

See diagnosis/trace/trace.h for what it sends, and watcher.h for what it is told.
"""

import posix
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, List

LINES_OF_FILE = 10_000
DEEPEST = 1000
TRACE_BYTES = 48 * 1024
MOST_NUMBERS = 5
POSTPONED_ANNOTATIONS = 0x1000000
SECONDS_FOR_STATEMENT = 1e-7  # Where statements are not counted, time stands for them.
SAMPLE_SECONDS = 0.001
FOR_SETTING_UP = 5  # As many statements as for so many cells.
LONGEST_TRY = 0.15
FEW_STOPS = 2
signal = __import__("_signal")


def setting(name: str) -> bytes:
    return posix.environ.get(b"SUDOKU_JUDGE_" + name.encode(), b"")


FILES = setting("FILES").split(b"\x1f")
PATHS = [path.decode() for path in FILES[:-1:2]]
STATEMENTS = int(setting("STATEMENTS"))


class Stop(BaseException):
    pass


def numbers_in(value: object) -> "List[int]":
    """A cell may be a pair, and a digit a string."""
    if isinstance(value, (tuple, list)) and len(value) == 2:
        return [one for one in value if type(one) is int]
    if isinstance(value, str) and len(value) == 1 and value in "0123456789":
        return [int(value)]
    return [value] if type(value) is int and abs(value) < 10**6 else []


def result_text(value: object) -> str:
    if value is None or type(value).__name__ in ("bool", "bool_"):
        return str(value).lower()
    return str(value) if type(value) is int and abs(value) < 10**9 else "value"


class Recorder:
    def __init__(self, driver: "Any", grid: "Any", empty: object) -> None:
        self.driver, self.grid, self.empty = driver, grid, empty
        self.is_array = type(grid).__module__ == "numpy"
        self.seen = self.rows()
        self.cells = self.digits()
        self.places = [0]
        self.counts: "Dict[int, int]" = {}
        self.starts: "Dict[str, int]" = {}
        self.statements = self.changed_at = self.sent = self.cuts = self.moves = 0
        self.last_cell: object = None
        self.failed: object = None
        self.broken_off: "List[int]" = []  # Where calls were left by an exception.

    def start_of(self, frame: "Any") -> int:
        """The place before its file's first line; negative if the file is not watched."""
        name = frame.f_code.co_filename
        if name not in self.starts:
            path = name.rpartition("/helpers/")[2]
            self.starts[name] = PATHS.index(path) * LINES_OF_FILE if path in PATHS else -1
        return self.starts[name]

    def rows(self) -> "Any":
        if self.is_array:
            return self.grid.tolist()
        return [row[:] if isinstance(row, list) else row for row in self.grid]

    def digits(self) -> "List[int]":
        texts = self.driver.cells_of(self.seen, self.empty)
        return [int(text) if len(text) == 1 and text.isdigit() else -1 for text in texts]

    def send_step(self, line: str, is_write: bool) -> None:
        if self.cuts > is_write:
            return
        # The run goes on, so the exception was caught, or has closed a generator.
        line = "".join("< %d nothing\n" % place for place in self.broken_off) + line
        self.broken_off.clear()
        self.sent += len(line)
        is_full = self.sent >= (TRACE_BYTES if self.cuts else TRACE_BYTES // 4 * 3)
        self.cuts += is_full
        self.driver.send(line + "cut\n" * is_full)

    def note_changes(self) -> None:
        self.seen = self.rows()
        self.changed_at = self.statements
        cells = self.digits() if self.cuts < 2 else []
        if len(cells) != len(self.cells):
            return
        for cell, digit in enumerate(cells):
            if digit != self.cells[cell]:
                self.send_step("= %d %d %d\n" % (self.places[-1], cell, digit), True)
        self.cells = cells

    def on_call(self, frame: "Any", event: str, _: object) -> "Any":
        start, code = self.start_of(frame), frame.f_code
        if start < 0:
            return None
        if code.co_name.startswith("<"):  # A comprehension is a part of its line.
            return None
        self.on_line(frame, event, None)
        place = start + code.co_firstlineno
        if not self.cuts:
            values = [frame.f_locals.get(name) for name in code.co_varnames[:code.co_argcount]]
            numbers = [number for value in values for number in numbers_in(value)][:MOST_NUMBERS]
            words = [">", self.places[-1], place, *numbers]
            self.send_step(" ".join(map(str, words)) + "\n", False)
        if len(self.places) > DEEPEST:
            self.stop("depth")
        self.places.append(place)
        return self.on_line

    def on_line(self, frame: "Any", event: str, result: object) -> "Any":
        if (self.grid.tolist() if self.is_array else self.grid) != self.seen:
            self.note_changes()
        if event == "line":
            place = self.places[-1] = self.starts[frame.f_code.co_filename] + frame.f_lineno
            self.counts[place] = self.counts.get(place, 0) + 1
            self.statements += 1
            if self.statements > STATEMENTS:
                self.stop("statements")
        elif event == "exception":
            self.failed = frame.f_lasti, frame
        elif event == "return":
            place = self.places.pop()
            if self.failed == (frame.f_lasti, frame) and result is None:
                self.broken_off.append(place)
                return None
            self.send_step("< %d %s\n" % (place, result_text(result)), False)
        return self.on_line

    def count(self) -> None:
        """Tracing would take thirty times as long: rows count the writes, and a timer samples."""
        recorder = self

        class Row(list):  # type: ignore[type-arg]
            def __setitem__(self, index: "Any", value: object) -> None:
                if value != recorder.empty and (id(self), index) != recorder.last_cell:
                    recorder.last_cell = id(self), index
                    recorder.moves += 1
                list.__setitem__(self, index, value)

            def __reduce_ex__(self, _: object) -> "Any":
                return list, (), None, iter(self)

        def sample(_: int, frame: "Any") -> None:
            while frame is not None and self.start_of(frame) < 0:
                frame = frame.f_back
            if frame is not None and frame.f_lineno is not None:
                place = self.start_of(frame) + frame.f_lineno
                self.counts[place] = self.counts.get(place, 0) + 1
            if time.process_time() > end:
                self.stop("statements")

        if not self.is_array and isinstance(self.grid[0], list):
            self.grid[:] = map(Row, self.grid)
        end = time.process_time() + STATEMENTS * SECONDS_FOR_STATEMENT
        signal.signal(signal.SIGALRM, sample)
        signal.setitimer(signal.ITIMER_REAL, SAMPLE_SECONDS, SAMPLE_SECONDS)

    def send_sums(self) -> None:
        sys.settrace(None)
        signal.setitimer(signal.ITIMER_REAL, 0)
        self.driver.send("".join("line %d %d %d\n" % (place, count, count * SAMPLE_SECONDS * 1e9)
                                 for place, count in self.counts.items())
                         + "moves %d\n" % self.moves)

    def stop(self, why: str) -> None:
        self.send_sums()
        self.driver.send("stopped %s %d\n" % (why, self.statements - self.changed_at))
        posix._exit(1)


def watch(driver: "Any", run: "Callable[[], int]") -> int:
    recorders: "List[Recorder]" = []
    make_grid = driver.make_grid

    def make_watched_grid(digits: str, form: str, empty: object) -> "Any":
        grid = make_grid(digits, form, empty)
        recorders.append(Recorder(driver, grid, empty))
        if setting("WATCH") == b"steps":
            sys.settrace(recorders[0].on_call)
        else:
            recorders[0].count()
        return grid

    driver.make_grid = make_watched_grid
    try:
        return run()
    finally:
        for recorder in recorders:
            recorder.send_sums()


def edited(program: "Dict[str, Any]", edit: bytes) -> "Dict[str, Any]":
    """The program with the edit's top-level statements compiled anew."""
    fields = edit.split(b"\x1f")
    file, begin, end = map(int, fields[:3])
    path, source = PATHS[file], FILES[2 * file + 1]
    if "script" in program:
        begin, end = 0, len(source) * (file == 0)
    text, at = b"", begin
    for index in range(3, len(fields), 3):
        text += source[at:int(fields[index])] + fields[index + 2]
        at = int(fields[index + 1])
    first, last = (source.count(b"\n", 0, offset) + 1 for offset in (begin, end))
    text = b"\n" * (first - 1) + text + source[at:end] + b"\n"
    code = compile(text.decode(), path, "exec", POSTPONED_ANNOTATIONS)
    if "script" in program:
        return dict(program, script=code)

    def with_edit(statements: "List[Any]") -> "List[Any]":
        own = [index for index, one in enumerate(statements)
               if one.co_filename == path and first <= last_line_of(one) <= last]
        return statements[:own[-1] + 1] + [code] + statements[own[-1] + 1:] if own else statements

    return dict(program, statements=[with_edit(way) for way in program["statements"]],
                helpers=[{name: with_edit(one) for name, one in way.items()}
                         for way in program["helpers"]])


def last_line_of(code: "Any", known: "Dict[int, int]" = {}) -> int:
    if id(code) not in known:
        import dis
        known[id(code)] = max(line or 0 for _, line in dis.findlinestarts(code))
    return known[id(code)]


def is_solution(puzzle: str, reply: str) -> bool:
    if setting("RESULT") and "returned no\n" in reply:
        return False
    rows = [line.split()[1:] for line in reply.split("\n") if line.startswith("row ")]
    cells = [cell for row in rows for cell in row]
    boxes = [cells[at:at + 3] + cells[at + 9:at + 12] + cells[at + 18:at + 21]
             for at in (0, 3, 6, 27, 30, 33, 54, 57, 60)]
    digits = list("123456789")
    return (len(cells) == 81 and all(given in ("0", cell) for given, cell in zip(puzzle, cells))
            and all(sorted(unit) == digits for unit in [*rows, *zip(*rows), *boxes]))


def screen(driver: "Any", program: "Dict[str, Any]", edits: "List[bytes]") -> int:
    send, make_grid = driver.send, driver.make_grid
    puzzles = setting("SCREEN").decode()
    modules = set(sys.modules)
    end = [0.0]
    stops = [0]

    def on_timer(*_: object) -> None:
        if time.thread_time() > end[0]:  # Under a limit, the process's clock moves in 4 ms steps.
            stops[0] += 1
            raise Stop

    def make_timed_grid(digits: str, form: str, empty: object) -> "Any":
        # Time is a rough measure, so it is ample until many edits have run out of it.
        is_ample = stops[0] < FEW_STOPS or digits != puzzles[:81]
        for_cell = 5 * STATEMENTS if is_ample else int(setting("FIRST"))
        seconds = (digits.count("0") + FOR_SETTING_UP) * for_cell * SECONDS_FOR_STATEMENT
        end[0] = time.thread_time() + min(seconds, LONGEST_TRY)
        return make_grid(digits, form, empty)

    def solves(changed: "Dict[str, Any]", puzzle: str) -> bool:
        for name in set(sys.modules) - modules:
            if "/helpers/" in (getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
        reply: "List[str]" = []
        driver.send = reply.append
        posix.environ[b"SUDOKU_JUDGE_PUZZLE"] = puzzle.encode()
        end[0] = time.thread_time() + 2 * LONGEST_TRY  # For loading.
        try:
            try:
                driver.call_function(changed, [], {})
            finally:
                end[0] = float("inf")
                loader.exec_module = run_module
        except BaseException:
            return False
        return is_solution(puzzle, "".join(reply))

    class Silence:
        def write(self, *_: object) -> None:
            pass

        flush = write

    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
    run_module = loader.exec_module
    sys.stdout = sys.stderr = Silence()  # type: ignore[assignment]
    sys.setrecursionlimit(DEEPEST)
    driver.make_grid, end[0] = make_timed_grid, float("inf")
    signal.signal(signal.SIGALRM, on_timer)
    signal.setitimer(signal.ITIMER_REAL, SAMPLE_SECONDS, SAMPLE_SECONDS)
    for edit in edits:
        send("trying\n")
        try:
            changed = edited(program, edit)
        except SyntaxError:
            continue
        if all(solves(changed, puzzles[at:at + 81]) for at in range(0, len(puzzles), 81)):
            send("passed\n")
            break
    return 0


def record(driver: "Any", program: "Dict[str, Any]", run: "Callable[[Dict[str, Any]], int]") -> int:
    """In place of run(program)."""
    if setting("SCREEN"):
        return screen(driver, program, setting("EDITS").split(b"\x1e"))
    if setting("EDITS"):
        program = edited(program, setting("EDITS"))
    return watch(driver, lambda: run(program)) if setting("WATCH") else run(program)
