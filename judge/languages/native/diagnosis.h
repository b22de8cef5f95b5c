/* Between the two files of a program that is built with sanitizers. */
#ifndef SUDOKU_JUDGE_DIAGNOSIS_H
#define SUDOKU_JUDGE_DIAGNOSIS_H

/* Remembers the first call that the sandbox refused. The program goes on, as it does when judged.
 */
void sudoku_judge_keep_refusal(const char* kind);
/* Takes that back if it was of this kind. */
void sudoku_judge_forget_refusal(const char* kind);
/* Ends the program with that refusal as its fault, if there was one. */
void sudoku_judge_report_refusal(void);

#endif
