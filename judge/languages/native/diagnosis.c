/* Takes the place of failures.c in a program that is built with sanitizers. At the first fault it
 * tells the judge what happened and through which calls, so that no printed report is parsed. */
#undef _FORTIFY_SOURCE /* It would define `open` too. */
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "channel.h"
#include "diagnosis.h"

enum { kEndlessDepth = 1000, kFramesRead = 48 };

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming) */
const char* __asan_get_report_description(void);
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);
void __sanitizer_symbolize_pc(void* address, const char* format, char* text, size_t size);
size_t __sanitizer_get_allocated_size(const volatile void* block);
int __sanitizer_get_ownership(const volatile void* block);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*, size_t),
                                              void (*on_free)(const volatile void*));
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */

static long long heap_left;
static int is_reporting;
static void* after_handlers;
static const char* refusal;
static void* refused_calls[kFramesRead];
static int refused_depth;

/* The symbolizer would take up to a sixth of a second to read the libraries' debugging data, and
 * only the program's own lines are shown. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int open(const char* path, int flags, ...) {
  if (is_reporting && strstr(path, ".so") != NULL) {
    errno = ENOENT;
    return -1;
  }
  return openat(AT_FDCWD, path, flags, 0644); /* The sandbox gives a new file no other mode. */
}

/* NOLINTBEGIN(bugprone-signal-handler): the process ends here, and at worst the advice is lost. */
static void send_frame(void* address) {
  static char line[900] = "frame ";
  __sanitizer_symbolize_pc(address, "%s:%l %f", line + strlen("frame "),
                           sizeof line - strlen("frame "));
  if (strstr(line, "/include/c++/") == NULL) sudoku_judge_note(line);
}

static void send_fault(const char* kind, const char* separator, const char* detail, void** calls,
                       int depth) {
  sudoku_judge_error(kind, separator, detail);
  for (int call = 0; call < depth && call < kFramesRead; ++call) {
    /* The symbolizer steps back from a return address to its call. The entry after a signal
     * handler's return address is no such address, but the interrupted instruction itself. */
    send_frame((char*)calls[call] + (call > 0 && calls[call - 1] == after_handlers));
  }
  _exit(EXIT_FAILURE);
}

static int is_first_report(void) {
  return !__atomic_exchange_n(&is_reporting, 1, __ATOMIC_SEQ_CST);
}

void sudoku_judge_keep_refusal(const char* kind) {
  if (refusal != NULL) return;
  refused_depth = backtrace(refused_calls, kFramesRead);
  refusal = kind;
}

void sudoku_judge_forget_refusal(const char* kind) {
  if (refusal != NULL && strcmp(refusal, kind) == 0) refusal = NULL;
}

void sudoku_judge_report_refusal(void) {
  if (refusal != NULL && is_first_report())
    send_fault(refusal, "", "", refused_calls, refused_depth);
}

/* How a program ends that has gone on without its file or its process. */
static int may_follow_refusal(const char* kind) {
  const char* const signs[] = {"SEGV", "null", "exit-called", "still-running", "failed-assertion"};
  for (size_t index = 0; index < sizeof signs / sizeof *signs; ++index) {
    if (strstr(kind, signs[index]) != NULL) return 1;
  }
  return 0;
}

/* A fault without a detail that comes very many calls deep is put down to the recursion. */
static void report(const char* kind, const char* separator, const char* detail) {
  static void* calls[kEndlessDepth];
  if (may_follow_refusal(kind)) sudoku_judge_report_refusal();
  if (!is_first_report()) return;
  const int depth = backtrace(calls, kEndlessDepth);
  if (depth == kEndlessDepth && separator[0] == '\0') kind = "endless-recursion";
  send_fault(kind, separator, detail, calls, depth);
}

static void note_return_address(int number) {
  (void)number;
  after_handlers = __builtin_return_address(0);
}

static void on_alarm(int number) {
  (void)number;
  report("still-running", "", "");
}
/* NOLINTEND(bugprone-signal-handler) */

static void on_exit_call(void) {
  report("exit-called", "", "");
}

static void on_malloc(const volatile void* block, size_t size) {
  (void)block;
  if ((heap_left -= (long long)size) < 0) report("heap-is-full", "", "");
}

static void on_free(const volatile void* block) {
  if (__sanitizer_get_ownership(block))
    heap_left += (long long)__sanitizer_get_allocated_size(block);
}

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming) */
const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16:disable_coredump=0:"
         "malloc_context_size=0:max_allocation_size_mb=256:alloc_dealloc_mismatch=0:"
         "new_delete_type_mismatch=0:detect_odr_violation=0:detect_stack_use_after_return=1";
}

void __asan_on_error(void) {
  report(__asan_get_report_description(), "", "");
}

void __ubsan_on_report(void) {
  const char *kind, *message, *file;
  unsigned line, column;
  char* address;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  report(kind, ": ", message);
}

void __wrap___assert_fail(const char* condition) {
  report("failed-assertion", ": ", condition);
  abort();
}

/* std::__glibcxx_assert_fail, which libstdc++ calls since version 12. Older ones just abort. */
void _ZSt21__glibcxx_assert_failPKciS0_S0_(const char* file, int line, const char* function,
                                           const char* condition) {
  (void)file, (void)line, (void)function;
  report("library-assertion", ": ", condition);
  abort();
}
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */

/* The stack and the heap get an eighth of the memory each, and the function a quarter of the time.
 * The rest is for the sanitizers and the report. */
__attribute__((constructor(101))) static void start_watching(void) {
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur /= 8;
  setrlimit(RLIMIT_STACK, &stack);
  heap_left = (long long)stack.rlim_cur;

  /* The driver itself leaves without it. */
  atexit(getenv("SUDOKU_JUDGE_PROGRAM") == NULL ? on_exit_call : sudoku_judge_report_refusal);

  void* first_use;
  backtrace(&first_use, 1); /* It loads a library, which a signal handler cannot. */
  __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);

  const char* limit = getenv("SUDOKU_JUDGE_DIAGNOSE_MS");
  const long wait = limit != NULL ? strtol(limit, NULL, 10) / 4 : 0;
  const struct itimerval timer = {.it_value = {wait / 1000, wait % 1000 * 1000}};
  signal(SIGALRM, note_return_address);
  raise(SIGALRM);
  signal(SIGALRM, on_alarm);
  setitimer(ITIMER_REAL, &timer, NULL);
  sudoku_judge_note("started");
}
