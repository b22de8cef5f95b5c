/* Has the compiler compare the source's function with each type that the driver can call. A match
 * becomes a declaration, which the judge reads from the object file. */
#ifndef SUDOKU_JUDGE_ADAPTER_H
#define SUDOKU_JUDGE_ADAPTER_H

/* How a function is called: one kind of grid, and any of the others. */
enum {
  kSudokuJudgeCharacters = 1,
  kSudokuJudgeRowPointers = 2,
  kSudokuJudgeWithSizes = 4,
  kSudokuJudgeReturnsGrid = 8
};

struct SudokuJudgeEntry {
  const char* declaration;
  void (*function)(void);
  int shape;
};

#define SUDOKU_JUDGE_IS(name, ...) __builtin_types_compatible_p(__typeof__(name), __VA_ARGS__)
/* A function with an empty parameter list is compatible with every other list. */
#define SUDOKU_JUDGE_TAKES_NOTHING(name)                                      \
  (SUDOKU_JUDGE_IS(name, void(void)) || SUDOKU_JUDGE_IS(name, _Bool(void)) || \
   SUDOKU_JUDGE_IS(name, int(void)))
#define SUDOKU_JUDGE_IF(condition, name, text, shape) \
  {__builtin_choose_expr(condition, "@sudoku-judge " text "\n", ""), (void (*)(void))(name), shape},

#define SUDOKU_JUDGE_ENTRY(name, result, result_text, count, text, shape, ...)                     \
  SUDOKU_JUDGE_IF(                                                                                 \
      SUDOKU_JUDGE_IS(name, __typeof__(result)(__VA_ARGS__)) && !SUDOKU_JUDGE_TAKES_NOTHING(name), \
      name, "entry " #name " " #count " " result_text " " #name "(" text ")", shape)
#define SUDOKU_JUDGE_ANY_RESULT(name, Grid, grid_text, count, text, shape, ...)             \
  SUDOKU_JUDGE_ENTRY(name, void, "void", count, text, shape, __VA_ARGS__)                   \
  SUDOKU_JUDGE_ENTRY(name, _Bool, "bool", count, text, shape, __VA_ARGS__)                  \
  SUDOKU_JUDGE_ENTRY(name, int, "int", count, text, shape, __VA_ARGS__)                     \
  SUDOKU_JUDGE_ENTRY(name, unsigned, "unsigned", count, text, shape, __VA_ARGS__)           \
  SUDOKU_JUDGE_ENTRY(name, char, "char", count, text, shape, __VA_ARGS__)                   \
  SUDOKU_JUDGE_ENTRY(name, short, "short", count, text, shape, __VA_ARGS__)                 \
  SUDOKU_JUDGE_ENTRY(name, long, "long", count, text, shape, __VA_ARGS__)                   \
  SUDOKU_JUDGE_ENTRY(name, Grid, grid_text, count, text, (shape) | kSudokuJudgeReturnsGrid, \
                     __VA_ARGS__)

#define SUDOKU_JUDGE_ANY_PARAMETERS(name, Grid, text, shape)                                     \
  SUDOKU_JUDGE_ANY_RESULT(name, Grid, text, 1, text, shape, Grid)                                \
  SUDOKU_JUDGE_ANY_RESULT(name, Grid, text, 3, text ", row, col", shape, Grid, int, int)         \
  SUDOKU_JUDGE_ANY_RESULT(name, Grid, text, 3, text ", size, sizes",                             \
                          (shape) | kSudokuJudgeWithSizes, Grid, int, int*)                      \
  SUDOKU_JUDGE_ANY_RESULT(name, Grid, text, 4, text ", row, col, n", shape, Grid, int, int, int) \
  SUDOKU_JUDGE_IF(                                                                               \
      (SUDOKU_JUDGE_IS(name, void(Grid, int)) || SUDOKU_JUDGE_IS(name, int(Grid, int)) ||        \
       SUDOKU_JUDGE_IS(name, _Bool(Grid, int))) &&                                               \
          !SUDOKU_JUDGE_TAKES_NOTHING(name),                                                     \
      name, "problem " #name " takes a grid and one number, which could be a size or a cell", 0)

#define SUDOKU_JUDGE_ENTRIES(name)                                                    \
  SUDOKU_JUDGE_ANY_PARAMETERS(name, int(*)[9], "int[9][9]", 0)                        \
  SUDOKU_JUDGE_ANY_PARAMETERS(name, char(*)[9], "char[9][9]", kSudokuJudgeCharacters) \
  SUDOKU_JUDGE_ANY_PARAMETERS(name, int**, "int**", kSudokuJudgeRowPointers)          \
  SUDOKU_JUDGE_ANY_PARAMETERS(name, char**, "char**",                                 \
                              kSudokuJudgeCharacters | kSudokuJudgeRowPointers)       \
  SUDOKU_JUDGE_IF(SUDOKU_JUDGE_TAKES_NOTHING(name), name,                             \
                  "problem " #name " takes no grid, and a global grid cannot be filled in", 0)

#endif
