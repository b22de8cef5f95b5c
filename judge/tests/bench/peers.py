"""Measures each piece of the judge's work beside its peer, and prints the ratios."""

import argparse
import itertools
import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from typing import Iterator, List, Optional

import class_speed
import mixed_class
from timing import Row, format_row, medians, on_one_core, run, seconds

ROOT = Path(__file__).resolve().parents[3]
JUDGE = ROOT / "build/sudoku-judge"
ACCEPTED = ROOT / "submissions/accepted"
EASIEST_GRID = ROOT / "testcases/edge/one-empty-cell.in"
COMPILE = ("g++", "-std=gnu++17", "-O2")
BUBBLEWRAP = ("bwrap", "--unshare-all", "--ro-bind", "/", "/")

# The peers need a program. The judge gets the same file, and does not run its main.
MAIN = """
int main() {
  vector<vector<int>> grid(9, vector<int>(9));
  for (auto& row : grid) for (int& cell : row) if (scanf("%d", &cell) != 1) return 1;
  solveSudoku(grid);
  for (auto& row : grid) for (int cell : row) printf("%d ", cell);
}
"""


class Bench:
    """Each method is a row, and works in the current folder."""

    def __init__(self, puzzles: Optional[Path], class_size: int, with_peers: bool) -> None:
        self.puzzles = puzzles
        self.class_size = class_size
        self.with_peers = with_peers
        self.serial = itertools.count()

    def new_source(self, path: Path = Path("solution.cpp"), main: str = MAIN) -> Path:
        solver = (ACCEPTED / "backtracking.cpp").read_text().replace("<vector>", "<bits/stdc++.h>")
        path.write_text(f"{solver}{main}int edit = {next(self.serial)};\n")
        return path

    def edit_with(self, title: str, main: str) -> Row:
        run(JUDGE, "run", self.new_source(main=main))
        ours, theirs = medians([lambda: run(JUDGE, "run", self.new_source(main=main)),
                                lambda: run(*COMPILE, self.new_source(main=main))], 15)
        return Row(title, ours, "g++ -O2 alone", theirs)

    def edit(self) -> List[Row]:
        return [self.edit_with("edit to verdict", MAIN),
                self.edit_with("the same, with streams", mixed_class.CPP_MAIN)]

    def java(self) -> List[Row]:
        def edited() -> Path:
            return mixed_class.hand_in(Path("java"), "java", "correct", next(self.serial))

        class_speed.write_grids(Path("groups"))
        script = ('javac "$0" || exit; for grid in groups/*/*; do '
                  'java -cp "${0%/*}" Solution <"$grid" || exit; done')
        run(JUDGE, "run", edited())
        ours, theirs = medians([lambda: run(JUDGE, "run", edited()),
                                lambda: run("sh", "-c", script, edited())], 5)
        return [Row("edit to verdict, Java", ours, "javac, java a grid", theirs)]

    def kit(self) -> List[Row]:
        """From the zip to the first verdict, with nothing in the cache."""
        run(JUDGE, "export", "student-kit", "--out", "kit.zip")
        source = self.new_source(main=mixed_class.CPP_MAIN).resolve()
        script = ('python3 -m zipfile -e kit.zip "$1" && cd "$1" && export XDG_CACHE_HOME="$PWD/c" '
                  '&& sh judge init cpp && cp "$0" solution.cpp && sh judge run solution.cpp')
        ours, theirs = medians([lambda: run("sh", "-c", script, source, f"kit-{next(self.serial)}"),
                                lambda: run(*COMPILE, source)], 5)
        return [Row("unzip to first verdict", ours, "g++ -O2 alone", theirs)]

    def mixed(self) -> Iterator[Row]:
        return class_speed.mixed(JUDGE, self.with_peers)

    def endless(self) -> List[Row]:
        class_speed.endless(JUDGE)
        return []

    def one_more_grid(self, source: Path, count: int, *peers: List[object]) -> List[float]:
        digits = "".join(line for line in EASIEST_GRID.read_text().splitlines(True)
                         if not line.startswith("#"))
        Path("one.txt").write_text(digits)
        Path("many.txt").write_text((digits + "\n") * (count + 1))

        run("gcc", "-O2", ROOT / "judge/tests/bench/repeat.c", "-o", "repeat")

        def repeat(command: List[object]) -> None:
            run("./repeat", count, "one.txt", shutil.which(str(command[0])), *command[1:])

        judge = (JUDGE, "run", source, "--jobs", 1, "--grid")
        run(*judge, "one.txt")
        one, many, *theirs = medians(
            [lambda: run(*judge, "one.txt"), lambda: run(*judge, "many.txt")]
            + [partial(repeat, peer) for peer in peers], 5)
        return [total / count for total in [many - one] + theirs]

    def grid(self) -> List[Row]:
        source = self.new_source()
        run(*COMPILE, "-static", source, "-o", "static")
        ours, wrapped, bare = self.one_more_grid(
            source, 400, [*BUBBLEWRAP, "./static"], ["./static"])
        return [Row("one more grid", ours, "bubblewrap", wrapped),
                Row("one more grid", ours, "bare static process", bare)]

    def runtimes(self) -> List[Row]:
        ours, theirs = self.one_more_grid(
            ACCEPTED / "backtracking.py", 50, ["/usr/bin/python3", "-c", "pass"])
        rows = [Row("one more grid, Python", ours, "python3 -c pass", theirs)]
        if shutil.which("javac"):
            Path("Empty.java").write_text("class Empty { public static void main(String[] a) {} }")
            run("javac", "Empty.java")
            ours, theirs = self.one_more_grid(ACCEPTED / "Backtracking.java", 20, ["java", "Empty"])
            rows.append(Row("one more grid, Java", ours, "java, empty main", theirs))
        return rows

    def grade(self) -> List[Row]:
        run(JUDGE, "run", self.new_source())
        Path("class").mkdir()
        sources = [self.new_source(Path(f"class/{n}.cpp")) for n in range(self.class_size)]
        Path("sources.txt").write_text("\n".join(map(str, sources)))
        class_speed.write_grids(Path("groups"))
        script = (f'{" ".join(COMPILE)} "$0" -o "$0.out" || exit; for grid in groups/*/*; do '
                  f'{" ".join(BUBBLEWRAP)} "$0.out" <"$grid" || exit; done')
        ours = seconds(lambda: run(JUDGE, "grade", "class", "--out", "results"))
        if Path("results/grades.csv").read_text().count("accepted") != self.class_size:
            raise SystemExit("not every submission was accepted")
        theirs = seconds(lambda: run("xargs", "-P", len(os.sched_getaffinity(0)), "-n", 1,
                                     "sh", "-c", script, stdin="sources.txt"))
        return [Row(f"grade {self.class_size}", ours, "xargs, g++, bwrap", theirs)]

    def solve(self) -> List[Row]:
        puzzles = Path("puzzles.txt")
        if self.puzzles is None:
            run(JUDGE, "generate", "--count", 1500, "--difficulty", "hard", "--seed", 1,
                "--format", "line", stdout=puzzles)
        else:
            # qqwing would take the digits of a comment for cells.
            lines = self.puzzles.read_text().splitlines(True)
            puzzles.write_text("".join(line for line in lines if not line.startswith("#")))

        def measure() -> List[Row]:
            ours, theirs = medians(
                [lambda: run(JUDGE, "solve", "--count", puzzles),
                 lambda: run("qqwing", "--solve", "--count-solutions", stdin=puzzles)], 9)
            return [Row("solve --count", ours, "qqwing", theirs)]

        return on_one_core(measure)

    def generate(self) -> List[Row]:
        def measure() -> List[Row]:
            ours, theirs = medians([lambda: run(JUDGE, "generate", "--count", 300, "--seed", 1),
                                    lambda: run("qqwing", "--generate", 300)], 3)
            return [Row("generate 300", ours, "qqwing", theirs)]

        return on_one_core(measure)


def main() -> None:
    names = ["edit", "java", "kit", "grid", "runtimes", "solve", "generate", "endless", "mixed",
             "grade"]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("puzzles", nargs="?", type=lambda name: Path(name).resolve(),
                        help="81 characters a line, for solve (default: generated)")
    parser.add_argument("--only", choices=names, action="append", help="measure this row alone")
    parser.add_argument("--class-size", type=int, default=400)
    parser.add_argument("--no-peers", action="store_true", help="time the mixed class alone")
    options = parser.parse_args()

    bench = Bench(options.puzzles, options.class_size, not options.no_peers)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder
        for name in options.only or names:
            for row in getattr(bench, name)():
                print(format_row(row), flush=True)


if __name__ == "__main__":
    main()
