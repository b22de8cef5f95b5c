/* Notices the calls that the sandbox refuses, whose results programs seldom check. The linker's
 * --wrap sends them here. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "diagnosis.h"

static int checked(int result, const char* kind) {
  if (result < 0) sudoku_judge_keep_refusal(kind);
  return result;
}

/* Code may well look for a file before it writes it. */
static void check_open(const char* path, int is_open) {
  static char first_refused[256];
  if (path == NULL) return;
  if (is_open && strcmp(path, first_refused) == 0) {
    sudoku_judge_forget_refusal("refused-file");
    first_refused[0] = '\0';
  }
  if (is_open) return;
  if (first_refused[0] == '\0') snprintf(first_refused, sizeof first_refused, "%s", path);
  sudoku_judge_keep_refusal("refused-file");
}

static FILE* checked_file(const char* path, FILE* stream) {
  check_open(path, stream != NULL);
  return stream;
}

/* No answer depends on these. */
static int is_console_command(const char* command) {
  const char* const names[] = {"cls", "clear", "pause", "color", "title", "mode", "chcp"};
  for (size_t index = 0; index < sizeof names / sizeof *names; ++index) {
    if (strncasecmp(command, names[index], strlen(names[index])) == 0) return 1;
  }
  return 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming) */
FILE* __real_fopen(const char* path, const char* mode);
FILE* __real_freopen(const char* path, const char* mode, FILE* stream);
int __real_open(const char* path, int flags, ...);
int __real_fork(void);
int __real_system(const char* command);
FILE* __real_popen(const char* command, const char* mode);
int __real_pipe(int* ends);
int __real_socket(int domain, int type, int protocol);
void __real__exit(int status);

FILE* __wrap_fopen(const char* path, const char* mode) {
  return checked_file(path, __real_fopen(path, mode));
}

/* The streams of C++ call this from a shared library, which --wrap does not reach. */
FILE* fopen64(const char* path, const char* mode) {
  return __wrap_fopen(path, mode);
}

FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  return checked_file(path, __real_freopen(path, mode, stream));
}

int __wrap_open(const char* path, int flags, unsigned mode) {
  const int file = __real_open(path, flags, mode);
  check_open(path, file >= 0);
  return file;
}

int __wrap_fork(void) {
  return checked(__real_fork(), "refused-process");
}

int __wrap_system(const char* command) {
  const int status = __real_system(command);
  if (status != 0 && command != NULL && !is_console_command(command)) {
    sudoku_judge_keep_refusal("refused-process");
  }
  return status;
}

FILE* __wrap_popen(const char* command, const char* mode) {
  FILE* stream = __real_popen(command, mode);
  if (stream == NULL) sudoku_judge_keep_refusal("refused-process");
  return stream;
}

int __wrap_pipe(int* ends) {
  return checked(__real_pipe(ends), "refused-process");
}

int __wrap_socket(int domain, int type, int protocol) {
  return checked(__real_socket(domain, type, protocol), "refused-network");
}

/* The driver leaves through this, once the function has returned. */
void __wrap__exit(int status) {
  sudoku_judge_report_refusal();
  __real__exit(status);
}
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */
