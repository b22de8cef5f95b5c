/* The driver's side of the conversation with the judge. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "channel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kReplyDescriptor = 3, kCells = 81, kLongestNote = 1000 };

static char answer[60000];
static size_t answer_length;
static int row_is_open;
static long long blank_integer = 0;
static char blank_character = '.';
static int puzzle[kCells];
static int question[kSudokuJudgeNumbers];
static int is_asking;
static long long best_grid[kCells];
static int best_progress;
struct SudokuJudgeWatched sudoku_judge_watched;

static void send_bytes(const char* bytes, size_t length) {
  syscall(SYS_write, kReplyDescriptor, bytes, length);
}

static void append(const char* text) {
  while (*text != '\0' && answer_length < sizeof answer) answer[answer_length++] = *text++;
}

static void append_value(const char* text) {
  append(row_is_open ? " " : "row ");
  append(text);
  row_is_open = 1;
}

static void read_blank(const char* blank) {
  const char* value = blank != NULL ? strchr(blank, ':') : NULL;
  if (value != NULL && blank[0] == 'n') blank_integer = strtoll(value + 1, NULL, 10);
  if (value != NULL && blank[0] == 'c') blank_character = value[1];
}

long long sudoku_judge_integer_cell(int digit) {
  return digit == 0 ? blank_integer : digit;
}

char sudoku_judge_character_cell(int digit) {
  return (char)(digit == 0 ? blank_character : '0' + digit);
}

void sudoku_judge_send_returned(int is_true) {
  append(is_true ? "returned yes\n" : "returned no\n");
}

void sudoku_judge_send_integer(long long value) {
  if (value == blank_integer) value = 0;
  char text[24] = {(char)('0' + value % 10)};
  /* A digit needs none of printf's code, which each run would have to page in. */
  if (value < 0 || value > 9) snprintf(text, sizeof text, "%lld", value);
  append_value(text);
}

void sudoku_judge_send_character(char value) {
  char text[8];
  if (value == blank_character || (value >= '0' && value <= '9')) {
    snprintf(text, sizeof text, "%c", value == blank_character ? '0' : value);
  } else {
    snprintf(text, sizeof text, value > ' ' && value <= '~' ? "'%c'" : "'\\x%02x'", value & 0xFF);
  }
  append_value(text);
}

void sudoku_judge_end_row(void) {
  append(row_is_open ? "\n" : "row\n");
  row_is_open = 0;
}

const int* sudoku_judge_question(void) {
  return is_asking ? question : NULL;
}

long long sudoku_judge_digit_of(long long cell, int is_character) {
  if (!is_character) return cell == blank_integer ? 0 : cell;
  if (cell == blank_character) return 0;
  return cell >= '0' && cell <= '9' ? cell - '0' : -1;
}

/* A given that is kept counts for more than all the cells that are filled. */
static int progress_of(const long long* digits) {
  int progress = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == 0) progress += digits[cell] >= 1 && digits[cell] <= 9;
    if (puzzle[cell] != 0 && digits[cell] == puzzle[cell]) progress += kCells;
  }
  return progress;
}

int sudoku_judge_progress(const long long* digits) {
  int differs = 0;
  for (int cell = 0; cell < kCells; ++cell) differs |= digits[cell] != puzzle[cell];
  return differs ? 1 + progress_of(digits) : 0;
}

int sudoku_judge_given(int cell) {
  return puzzle[cell];
}

int sudoku_judge_is_place(const char* name) {
  const char* place = getenv("SUDOKU_JUDGE_PLACE");
  return strcmp(name, place != NULL ? place : "") == 0;
}

void sudoku_judge_consider(const long long* digits) {
  if (progress_of(digits) <= best_progress) return;
  best_progress = progress_of(digits);
  memcpy(best_grid, digits, sizeof best_grid);
}

int sudoku_judge_has_full_grid(void) {
  int most = 0;
  for (int cell = 0; cell < kCells; ++cell) most += puzzle[cell] == 0 ? 1 : kCells;
  return best_progress == most;
}

int sudoku_judge_send_best(void) {
  for (int cell = 0; best_progress > 0 && cell < kCells; ++cell) {
    sudoku_judge_send_integer(best_grid[cell]);
    if (cell % 9 == 8) sudoku_judge_end_row();
  }
  return best_progress > 0;
}

void sudoku_judge_send_puzzle(void) {
  for (int cell = 0; cell < kCells; ++cell) best_grid[cell] = puzzle[cell];
  best_progress = 1;
  sudoku_judge_send_best();
}

void sudoku_judge_say(const char* word) {
  append(" ");
  append(word);
}

void sudoku_judge_say_number(long long number) {
  char text[24];
  snprintf(text, sizeof text, "%lld", number);
  sudoku_judge_say(text);
}

void sudoku_judge_say_character(char character) {
  sudoku_judge_say_number(character >= '0' && character <= '9' ? character - '0' : character);
}

void sudoku_judge_say_string(const char* text) {
  sudoku_judge_say("[");
  for (int at = 0; at < kSudokuJudgeDigitsLength && text[at] != '\0'; ++at) {
    sudoku_judge_say_character(text[at]);
  }
  sudoku_judge_say("]");
}

void sudoku_judge_say_array(const int* numbers, int length) {
  sudoku_judge_say("[");
  for (int at = 0; at < length && (length == 2 || numbers[at] > 0); ++at) {
    sudoku_judge_say_number(numbers[at]);
  }
  sudoku_judge_say("]");
}

void sudoku_judge_begin_answer(const long long* digits, const int* out, int out_length) {
  static int has_changed; /* Once is enough, and a reply has no room for every time. */
  if (!has_changed && (digits == NULL || sudoku_judge_progress(digits) != 0)) {
    has_changed = 1;
    append(digits == NULL ? "changed shape" : "changed");
    for (int cell = 0; digits != NULL && cell < kCells; ++cell)
      sudoku_judge_say_number(digits[cell]);
    append("\n");
  }
  if (out_length > 0) {
    append("out [");
    for (int at = 0; at < out_length; ++at) sudoku_judge_say_number(out[at]);
    append(" ]\n");
  }
  append("answer");
}

static void send_line(const char* const* parts, size_t count) {
  char line[kLongestNote + 1];
  size_t length = 0;
  for (size_t part = 0; part < count; ++part) {
    for (const char* at = parts[part]; *at != '\0' && length < kLongestNote; ++at) {
      line[length++] = (char)(*at == '\n' ? ' ' : *at);
    }
  }
  line[length++] = '\n';
  send_bytes(line, length);
}

void sudoku_judge_note(const char* word) {
  send_line(&word, 1);
}

void sudoku_judge_error(const char* first, const char* second, const char* third) {
  const char* parts[] = {"error ", first, second, third};
  send_line(parts, sizeof parts / sizeof *parts);
}

void sudoku_judge_give_up(const char* error) {
  sudoku_judge_error(error, "", "");
  _exit(EXIT_FAILURE);
}

int sudoku_judge_declares(const char* declaration, const char* signature) {
  /* The signature follows the mark, "entry", the name and the number of parameters. */
  for (int spaces = 0; spaces < 4 && *declaration != '\0'; ++declaration) {
    spaces += *declaration == ' ';
  }
  const size_t length = strlen(signature);
  return strncmp(declaration, signature, length) == 0 && declaration[length] == '\n';
}

static void call_on(const char* signature, const char* digits) {
  for (int cell = 0; cell < kCells; ++cell) puzzle[cell] = digits[cell] - '0';
  sudoku_judge_solve(signature, puzzle);
}

const char* sudoku_judge_answer_to(const char* digits) {
  call_on(getenv("SUDOKU_JUDGE_ENTRY"), digits);
  answer[sizeof answer - 1] = '\0';
  return answer;
}

/* Each answer is sent at once, so that the judge knows which question a crash was in. */
static void answer_all(const char* signature, const char* grids, char* numbers) {
  for (is_asking = 1; *numbers != '\0'; answer_length = 0) {
    const long grid = strtol(numbers, &numbers, 10);
    for (int at = 0; at < kSudokuJudgeNumbers; ++at)
      question[at] = (int)strtol(numbers, &numbers, 10);
    call_on(signature, grids + grid * kCells);
    append("\n");
    send_bytes(answer, answer_length);
  }
}

/* The linker's --wrap starts this in place of any main that the contestant wrote. */
int __wrap_main(void) { /* NOLINT(bugprone-reserved-identifier, readability-identifier-naming) */
  const char* signature = getenv("SUDOKU_JUDGE_ENTRY");
  const char* digits = getenv("SUDOKU_JUDGE_PUZZLE");
  if (signature == NULL || digits == NULL) return EXIT_FAILURE;
  read_blank(getenv("SUDOKU_JUDGE_BLANK"));
  const char* puzzles = sudoku_judge_screen != NULL ? getenv("SUDOKU_JUDGE_SCREEN") : NULL;
  if (puzzles != NULL) sudoku_judge_screen(puzzles);
  char* questions = getenv("SUDOKU_JUDGE_QUESTIONS");
  if (questions != NULL) {
    answer_all(signature, digits, questions);
  } else {
    call_on(signature, digits);
  }
  append("end\n");
  send_bytes(answer, answer_length);
  fflush_unlocked(stdout);
  /* The function has returned: destructors and leftover threads no longer count. */
  _exit(EXIT_SUCCESS);
}
