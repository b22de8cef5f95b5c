// Read before the source in every attempt but those that take it as written.

// Its main is never run, and under another name it may even return void or long long.
#define main sudoku_judge_unused_main

// Only where the source cannot do without: the directive changes what other names mean.
#if defined(SUDOKU_JUDGE_USING_STD) || \
    (defined(SUDOKU_JUDGE_HINT_bare_std_names) && !defined(SUDOKU_JUDGE_HINT_using_std))
using namespace std;
#endif
