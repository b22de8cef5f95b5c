// What the glue declares for each name that the function may have. A name is looked up only when
// a call is tried, so it need not exist.
#include "judge_adapter.h"

#define SUDOKU_JUDGE_CALLER(Caller, owner, name, Owner, ...)                   \
  struct Caller {                                                              \
    static constexpr const char* kOwner = owner;                               \
    static constexpr const char* kFunction = #name;                            \
    template <class Class = Owner, class... Types>                             \
    static auto call(Types&&... values)                                        \
        SUDOKU_JUDGE_RETURN(__VA_ARGS__ name(static_cast<Types&&>(values)...)) \
  };

#define SUDOKU_JUDGE_ENTRIES_OF(Caller)                                 \
  ::sudoku_judge::entry<Caller, ::sudoku_judge::GridAlone>(),           \
      ::sudoku_judge::entry<Caller, ::sudoku_judge::WithCell>(),        \
      ::sudoku_judge::entry<Caller, ::sudoku_judge::WithSizes>(),       \
      ::sudoku_judge::entry<Caller, ::sudoku_judge::WithCellAndSide>(), \
      ::sudoku_judge::entry<Caller, ::sudoku_judge::WithOneNumber>(),   \
      ::sudoku_judge::entry<Caller, ::sudoku_judge::WithoutGrid>(),

#ifdef SUDOKU_JUDGE_HINT_solution_class
#define SUDOKU_JUDGE_IF_CLASS(...) __VA_ARGS__
#else
#define SUDOKU_JUDGE_IF_CLASS(...)
#endif

#define SUDOKU_JUDGE_CALLERS(name)                                                          \
  SUDOKU_JUDGE_CALLER(sudoku_judge_free_##name, "", name, void, )                           \
  SUDOKU_JUDGE_IF_CLASS(SUDOKU_JUDGE_CALLER(sudoku_judge_member_##name, "Solution::", name, \
                                            ::Solution, (new Class())->))

#define SUDOKU_JUDGE_ENTRIES(name)                                           \
  SUDOKU_JUDGE_IF_CLASS(SUDOKU_JUDGE_ENTRIES_OF(sudoku_judge_member_##name)) \
  SUDOKU_JUDGE_ENTRIES_OF(sudoku_judge_free_##name)
