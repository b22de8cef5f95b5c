# See diagnosis/source/syntax.h. The functions are those of trace.c.
blocks: braces
numbers_are_truths: true
proof_ms: {c: 2000, cpp: 1300}
code:
  # The copy is large, and would take long to optimise.
  start: |
    #include "trace.h"
    #pragma GCC optimize("O0")
    #line 1
  edit: sudoku_judge_edit
  step: sudoku_judge_step({0}, {1})
  open: ' int sudoku_judge_frame __attribute__((__cleanup__(sudoku_judge_leave))) = sudoku_judge_enter({0}, {1}{2}); '
  close_with_value: ' return sudoku_judge_no_result(); '
  truth: sudoku_judge_truth
  number: sudoku_judge_number
  fill: ' __builtin_memset((void*) &{0}, !({1}), sizeof {0});'
  clear: __builtin_memset((void*) &{0}, 0, sizeof {0});
  # The name of the copy, the variable and its type.
  keep_number: '{2} {0} = {1};'
  restore_number: '{1} = {0};'
  keep_table: char {0}[sizeof {1}]; __builtin_memcpy({0}, (void*) &{1}, sizeof {1});
  restore_table: __builtin_memcpy((void*) &{1}, {0}, sizeof {1});
