#include "diagnosis/experiments/probes.h"

#include "engine/one_cell_puzzle.h"
#include "grid/symmetry.h"

namespace sudoku {
namespace {

int unit_of(Unit::Kind kind, int cell) {
  return units_of(cell)[static_cast<int>(kind)];
}

Grid with_digits_swapped(Grid grid, int one, int other) {
  for (std::uint8_t& digit : grid.cells) {
    if (digit == one || digit == other) digit = static_cast<std::uint8_t>(one + other - digit);
  }
  return grid;
}

std::vector<Grid> grids(std::initializer_list<std::string_view> lines) {
  std::vector<Grid> all;
  for (const std::string_view line : lines) all.push_back(from_line(line).value_or(Grid()));
  return all;
}

// A solution, and the empty cells of each trap in it. A kind's traps are in the order of their
// places.
struct TrapGrid {
  Unit::Kind kind;
  std::string_view solution;
  std::vector<Cells> traps;
};

std::vector<TrapGrid> trap_grids() {
  using enum Unit::Kind;
  return {{kRow,
           "564218397132796485978354126897135642623847951415962738746523819351689274289471563",
           {{49, 40}, {12, 21}, {25, 16}, {28, 46}, {60, 69}, {74, 65}}},
          {kRow,
           "762531498853649712941872635589263147237184956614957823425718369176395284398426571",
           {{1, 19}, {5, 14}, {50, 32}}},
          {kColumn,
           "519864732637921458428735619273189564195346287864572391341697825982453176756218943",
           {{41, 40}, {28, 29}, {65, 64}, {12, 14}, {60, 61}, {26, 25}}},
          {kColumn,
           "789526413654831279231974568568219734347685192192347856476198325913452687825763941",
           {{9, 11}, {45, 46}, {50, 48}}},
          {kBox,
           "429781635876253914135964728612598473794312586358476291581629347263847159947135862",
           {{44, 38, 11, 17}, {12, 9, 63, 66}, {72, 75, 21, 18}}},
          {kBox,
           "815347296349265781276819435594736812781524369632198574467953128923481657158672943",
           {{25, 19, 46, 52}, {50, 47, 74, 77}, {1, 7, 34, 28}}},
          {kBox,
           "628137954391584726457296813564973182719862345283415697846721539175349268932658471",
           {{40, 43, 70, 67}, {3, 6, 33, 30}, {42, 36, 9, 15}}}};
}

}  // namespace

bool share(Unit::Kind kind, int one, int other) {
  return unit_of(kind, one) == unit_of(kind, other);
}

bool are_peers(int one, int other) {
  return row_of(one) == row_of(other) || column_of(one) == column_of(other) ||
         box_of(one) == box_of(other);
}

Grid with_digits_reversed(Grid grid) {
  return Symmetry{.digits = {9, 8, 7, 6, 5, 4, 3, 2, 1}}.apply(grid);
}

const Grid& probe_solution() {
  static const Grid solution = [] {
    Grid grid = one_cell_puzzle();
    grid[kCentre] = 5;
    return grid;
  }();
  return solution;
}

Grid one_cell_probe(int cell) {
  return without(probe_solution(), {cell});
}

Grid one_cell_probe(int cell, int digit) {
  return with_digits_swapped(one_cell_probe(cell), probe_solution()[cell], digit);
}

Grid dead_cell_probe() {
  // The centre's digit moves to another cell of its row, and leaves that cell's column and box.
  const int moved_to = cell_at(row_of(kCentre), 0);
  Grid puzzle = without(probe_solution(), cells_where([&](int cell) {
                          return probe_solution()[cell] == 5 && are_peers(cell, moved_to);
                        }));
  puzzle[moved_to] = 5;
  return puzzle;
}

std::vector<Grid> forced_probes() {
  return grids({
      "6.5348.2.293..1.5..4152.3.7.32684.797.9..36..5...7281.32.416.95.1789...6..6.37184",
      ".7..4.921..376.4588.15.9.6.1...8.579.8.153.425649.2813.284167..4.78.523.95623....",
      "6753.89.129.7614.884..293671326.45..78915.642.6497...33.84..79541..9523695.2.7184",
      "675348921293761458841529367132684579789153642564972813328.16795417895236956237184",
  });
}

std::vector<TrapProbe> trap_probes(Unit::Kind kind) {
  std::vector<TrapProbe> probes;
  int place = 0;
  for (const TrapGrid& grid : trap_grids()) {
    if (grid.kind != kind) continue;
    probes.push_back({grids({grid.solution}).front()});
    for (const Cells& cells : grid.traps) {
      Trap& trap = probes.back().traps.emplace_back(Trap{place++, cells});
      for (const int cell : cells)
        trap.givens.push_back(kUnitCells[unit_of(kind, cell)][trap.place]);
    }
  }
  return probes;
}

Grid two_way_probe(Unit::Kind kind) {
  const TrapProbe probe = trap_probes(kind).front();
  return without(without(probe.solution, probe.traps[0].cells), probe.traps[0].givens);
}

std::vector<Grid> guess_probes() {
  return grids({
      "386751429..14.86374..3.6815945813276...572941...649583..92.7.547..9...62.2.1..798",
      "724359681..96.24736..7.4295165297834...538169...461527..18.3.563..1...48.8.9..312",
      "142367...687925134395418..6.698..4.1.341.....21854.3..851...64.9.3684.154.6.51893",
      "968743...423185976715692..4.412..6.9.769.....89256.7..259...46.1.7426.956.4.59217",
      "..27.98.4954618273.7.2..1.96.1.82597.2..7.3167.5.61428.8..27.31..78.3.422.31.6785",
      "..83.12.6156492837.3.8..9.14.9.28513.8..3.7943.5.49682.2..83.79..32.7.688.79.4325",
  });
}

std::vector<Grid> small_probes() {
  std::vector<Grid> puzzles = guess_probes();
  for (const Grid& puzzle : forced_probes()) puzzles.push_back(puzzle);
  for (const Unit::Kind kind : {Unit::Kind::kRow, Unit::Kind::kColumn, Unit::Kind::kBox}) {
    for (const TrapProbe& probe : trap_probes(kind)) {
      Grid puzzle = probe.solution;
      for (const Trap& trap : probe.traps) puzzle = without(puzzle, trap.cells);
      puzzles.insert(puzzles.end(), {puzzle, with_digits_reversed(puzzle)});
    }
  }
  puzzles.insert(puzzles.end(),
                 {two_way_probe(Unit::Kind::kRow), two_way_probe(Unit::Kind::kColumn)});
  return puzzles;
}

std::vector<Grid> whole_probes() {
  return grids({
      "6.....94.2...94...19..568..4369..52.......1...51...67.3....126...84.2.19....3...5",
      "375.92....9........6.4......5...724..89.....643....1..526...71.9..67.58...8..5.39",
  });
}

Grid speed_probe() {
  return grids(
             {"6..3..9.1...7614.8..1...3.713...45.9.8...3.4....97....32.4..7..4.78....69.62...8."})
      .front();
}

std::vector<Grid> open_probes() {
  return grids({
      // The first three have no given of the lowest digits.
      ".76.48.954956..87...859764.8.79..564954786...6..4.5789.69854..774..6.95858..794.6",
      "76.5...985..9.87.69.86.75....579.68..9..86.57687..5..9..6.5987.879.6...5.5.87.96.",
      "6.97..8.5.8.6957..7.5.8..96.78569....9...7568.56..8.799...5.6875.78.69..86.97..5.",
      "1....2...2...6917.59....246.1.74..9.42.358.61.7.92185.....9.687958.1.4..7.28.....",
      "1...32.98...1.87.5.....7.2.4.68..9732...13.8..38.96...9......17....894.2....7135.",
      ".3....12.....5.384.1....6.5.5.4.2........85..42..6..13..58.3...7...2..382...9..56",
  });
}

std::vector<Grid> turned(const Grid& puzzle) {
  constexpr LineOrder kBackwards = {8, 7, 6, 5, 4, 3, 2, 1, 0};
  return {Symmetry{.transpose = true}.apply(puzzle),
          Symmetry{.rows = kBackwards, .columns = kBackwards}.apply(puzzle)};
}

}  // namespace sudoku
