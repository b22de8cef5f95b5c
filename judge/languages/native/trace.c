/* The recorder for C and C++: see diagnosis/trace/trace.h for what it sends, and watcher.h for what
 * it is told. It is linked only with the watched copy of a source. */
#include "trace.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "channel.h"
#include "recorder.h"

enum { kCells = 81, kDeepest = 1000, kPlaces = 80000, kTraceBytes = 48 * 1024 };
/* A longer time between two statements is most likely another process's. */
enum { kLongestStatement = 1000000 };
/* The sums have to be sent before the judge's own limit ends the run. */
enum { kLongestRun = 550000000 };

struct Recorder {
  int watches, sends_steps;
  long long statements_left, idle, moves, since, spent;
  int sent, cuts, depth, may_write, last_cell, last_place, has_grid;
  int places[kDeepest + 2];
  int cells[kCells];
  char result[16];
  void (*end_try)(int);
  struct {
    long long count, nanoseconds;
  } lines[kPlaces];
};

int sudoku_judge_edit;
static struct Recorder* recorder;

long long sudoku_judge_setting(const char* name) {
  const char* value = getenv(name);
  return value != NULL ? strtoll(value, NULL, 10) : 0;
}

static void start(void) {
  const char* what = getenv("SUDOKU_JUDGE_WATCH");
  recorder = calloc(1, sizeof *recorder);
  recorder->watches = what != NULL;
  recorder->sends_steps = what != NULL && strcmp(what, "steps") == 0;
  recorder->statements_left = sudoku_judge_setting("SUDOKU_JUDGE_STATEMENTS");
  recorder->last_cell = -1;
  sudoku_judge_edit = (int)sudoku_judge_setting("SUDOKU_JUDGE_EDITS");
}

int sudoku_judge_has_run(void) {
  return recorder != NULL;
}

void sudoku_judge_begin_try(int edit, long long statements, void (*end)(int)) {
  if (recorder == NULL) start();
  sudoku_judge_edit = edit;
  recorder->statements_left = statements;
  recorder->depth = 0;
  recorder->end_try = end;
}

static void send_step(const char* line, int is_write) {
  if (!recorder->sends_steps || recorder->cuts > is_write) return;
  sudoku_judge_note(line);
  recorder->sent += (int)strlen(line) + 1;
  if (recorder->sent < (recorder->cuts == 0 ? kTraceBytes / 4 * 3 : kTraceBytes)) return;
  ++recorder->cuts;
  sudoku_judge_note("cut");
}

static void look_at_grid(void) {
  const struct SudokuJudgeWatched watched = sudoku_judge_watched;
  if (watched.grid == NULL || !(recorder->sends_steps || recorder->may_write)) return;
  for (int cell = 0; cell < kCells; ++cell) {
    const long long value = watched.digit_at(watched.grid, cell);
    const int digit = value >= 0 && value <= 9 ? (int)value : -1;
    if (digit == recorder->cells[cell]) continue;
    recorder->cells[cell] = digit;
    if (!recorder->has_grid) continue;
    recorder->idle = 0;
    if (digit != 0 && cell != recorder->last_cell) ++recorder->moves;
    if (digit != 0) recorder->last_cell = cell;
    if (!recorder->sends_steps) continue;
    char line[64];
    snprintf(line, sizeof line, "= %d %d %d", recorder->places[recorder->depth], cell, digit);
    send_step(line, 1);
  }
  recorder->has_grid = 1;
}

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

/* What has happened since the last time is the doing of the current line. */
static void catch_up(void) {
  if (!recorder->watches) return;
  const long long taken = recorder->since == 0 ? 0 : now() - recorder->since;
  recorder->lines[recorder->places[recorder->depth]].nanoseconds +=
      taken < kLongestStatement ? taken : kLongestStatement;
  look_at_grid();
  const long long before = recorder->since;
  recorder->since = now();
  if (recorder->since - before < kLongestStatement) recorder->spent += recorder->since - before;
  if (recorder->spent > kLongestRun) recorder->statements_left = 0;
}

void sudoku_judge_send_sums(void) {
  if (recorder == NULL || !recorder->watches) return;
  char line[80];
  for (int place = 1; place <= recorder->last_place; ++place) {
    if (recorder->lines[place].count == 0) continue;
    snprintf(line, sizeof line, "line %d %lld %lld", place, recorder->lines[place].count,
             recorder->lines[place].nanoseconds);
    sudoku_judge_note(line);
    recorder->lines[place].count = recorder->lines[place].nanoseconds = 0;
  }
  snprintf(line, sizeof line, "moves %lld", recorder->moves);
  sudoku_judge_note(line);
}

static void stop(const char* why) {
  char line[64];
  if (recorder->end_try != NULL) recorder->end_try(0);
  sudoku_judge_send_sums();
  snprintf(line, sizeof line, "stopped %s %lld", why, recorder->idle);
  sudoku_judge_note(line);
  _exit(EXIT_FAILURE);
}

int sudoku_judge_step(int place, int may_write) {
  if (--recorder->statements_left < 0) stop("statements");
  if (!recorder->watches) return 1;
  catch_up();
  recorder->may_write = may_write;
  recorder->places[recorder->depth] = place;
  if (place > recorder->last_place) recorder->last_place = place;
  ++recorder->lines[place].count;
  ++recorder->idle;
  return 1;
}

int sudoku_judge_enter(int place, int count, ...) {
  if (recorder == NULL) start();
  recorder->may_write |= !recorder->has_grid;
  catch_up();
  if (recorder->sends_steps) {
    char line[120];
    int length = snprintf(line, sizeof line, "> %d %d", recorder->places[recorder->depth], place);
    va_list numbers;
    va_start(numbers, count);
    while (count-- > 0)
      length += snprintf(line + length, sizeof line - length, " %d", va_arg(numbers, int));
    va_end(numbers);
    send_step(line, 0);
  }
  if (recorder->depth >= kDeepest) stop("depth");
  recorder->places[++recorder->depth] = place;
  return 0;
}

void sudoku_judge_leave(const int* frame) {
  (void)frame;
  catch_up();
  if (recorder->sends_steps) {
    char line[64];
    snprintf(line, sizeof line, "< %d %s", recorder->places[recorder->depth],
             recorder->result[0] != '\0' ? recorder->result : "nothing");
    send_step(line, 0);
  }
  recorder->result[0] = '\0';
  if (recorder->depth == 0) return;
  --recorder->depth;
  if (recorder->depth == 0) sudoku_judge_send_sums();
}

SudokuJudgeTruth sudoku_judge_truth(SudokuJudgeTruth result) {
  if (recorder->sends_steps)
    snprintf(recorder->result, sizeof recorder->result, "%s", result ? "true" : "false");
  return result;
}

int sudoku_judge_number(int result) {
  if (recorder->sends_steps) snprintf(recorder->result, sizeof recorder->result, "%d", result);
  return result;
}

SudokuJudgeTruth sudoku_judge_no_result(void) {
  static int count;
  return ++count % 3 != 0;
}
