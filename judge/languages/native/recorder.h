/* What screen.c needs of trace.c. */
#ifndef SUDOKU_JUDGE_RECORDER_H
#define SUDOKU_JUDGE_RECORDER_H

/* The number in that environment variable, or 0. */
long long sudoku_judge_setting(const char* name);
/* Whether a watched function has been called. */
int sudoku_judge_has_run(void);
/* From here on that edit is made. After so many statements `end` is called, and does not return. */
void sudoku_judge_begin_try(int edit, long long statements, void (*end)(int));

#endif
