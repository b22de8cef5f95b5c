/* What the C and C++ drivers share. This is read after a contestant's code, so it includes nothing
 * and declares only names that nobody else would use. */
#ifndef SUDOKU_JUDGE_CHANNEL_H
#define SUDOKU_JUDGE_CHANNEL_H

#ifdef __cplusplus
extern "C" {
#endif

/* Each driver defines this: call the function of that signature, and send its answer. */
void sudoku_judge_solve(const char* signature, const int* puzzle);

/* Whether a declaration line is the one for this signature. */
int sudoku_judge_declares(const char* declaration, const char* signature);

/* What a cell holds for this digit, which is 0 for an empty one. */
long long sudoku_judge_integer_cell(int digit);
char sudoku_judge_character_cell(int digit);

/* The grid that was passed, for trace.c. `digit_at` gives what sudoku_judge_digit_of does. */
extern struct SudokuJudgeWatched {
  const void* grid;
  long long (*digit_at)(const void* grid, int cell);
} sudoku_judge_watched;
/* Only a watched copy has these, from trace.c and screen.c. The second ends the process. */
void sudoku_judge_send_sums(void) __attribute__((__weak__));
void sudoku_judge_screen(const char* puzzles) __attribute__((__weak__));
/* What would be sent for these 81 digits. */
const char* sudoku_judge_answer_to(const char* digits);

/* For a function that returns something: whether that is neither false nor null. */
void sudoku_judge_send_returned(int is_true);
void sudoku_judge_send_integer(long long value);
void sudoku_judge_send_character(char value);
void sudoku_judge_end_row(void);

/* A question's numbers are in the order of the judge's kNumberNames. */
enum { kSudokuJudgeDigitNumber = 2, kSudokuJudgeNumbers = 7, kSudokuJudgeDigitsLength = 10 };
/* Those of the question that is being asked, or null if the grid is to be solved. */
const int* sudoku_judge_question(void);

/* The digit in a cell: 0 for an empty one, and -1 for a character that is neither. */
long long sudoku_judge_digit_of(long long cell, int is_character);
/* For 81 such digits: 0 if they are the puzzle's, and otherwise more the nearer they are to a
 * solution of it. */
int sudoku_judge_progress(const long long* digits);

/* For a solver that keeps its grid in a place of its own. The place is the name of the variable or
 * setter to fill, or is empty for every grid that is there. */
int sudoku_judge_given(int cell);
int sudoku_judge_is_place(const char* name);
/* Of the grids that are considered, the one that is nearest to a solution is sent. Sending fails if
 * none has anything to do with the puzzle. */
void sudoku_judge_consider(const long long* digits);
int sudoku_judge_has_full_grid(void);
int sudoku_judge_send_best(void);
void sudoku_judge_send_puzzle(void);

/* An answer is this, and then its value, a word at a time. `digits` are those of the grid after
 * the call, or null if it is no longer 9x9. `out` is what the function has filled in. */
void sudoku_judge_begin_answer(const long long* digits, const int* out, int out_length);
void sudoku_judge_say(const char* word);
void sudoku_judge_say_number(long long number);
void sudoku_judge_say_character(char character);
void sudoku_judge_say_string(const char* text);
/* Two numbers are a cell. Any other length is the most, and an array of digits may end earlier. */
void sudoku_judge_say_array(const int* numbers, int length);

/* These reach the judge at once, since the process may be about to die. */
void sudoku_judge_note(const char* word);
void sudoku_judge_error(const char* first, const char* second, const char* third);
/* Sends the error, and ends the process. */
void sudoku_judge_give_up(const char* error);

#ifdef __cplusplus
}
#endif

#endif
