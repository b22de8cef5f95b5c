/* Tells the judge why the program is about to die, so that it need not guess from what was printed.
 * The linker's --wrap sends calls of malloc and the others here. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include "channel.h"

enum { kThreadStack = 4 << 20, kStackSlack = 1 << 20 };

static uintptr_t stack_floor;

static void* noting_failure(void* block, int was_wanted) {
  static int noted;
  if (block == NULL && was_wanted && !noted) {
    noted = 1;
    sudoku_judge_note("memory");
  }
  return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming) */
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);

void* __wrap_malloc(size_t size) {
  return noting_failure(__real_malloc(size), 1);
}

void* __wrap_calloc(size_t count, size_t size) {
  return noting_failure(__real_calloc(count, size), 1);
}

void* __wrap_realloc(void* block, size_t size) {
  return noting_failure(__real_realloc(block, size), size != 0);
}

void __wrap___assert_fail(const char* condition, const char* file, unsigned line) {
  char place[300];
  snprintf(place, sizeof place, "%s:%u: assertion failed: ", file, line);
  sudoku_judge_error(place, condition, "");
  abort();
}
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */

static uintptr_t stack_pointer(const ucontext_t* context) {
#if defined(__x86_64__)
  return (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
  return (uintptr_t)context->uc_mcontext.sp;
#else
  return UINTPTR_MAX;
#endif
}

static void on_fatal_signal(int number, siginfo_t* info, void* context) {
  (void)info;
  const long process = syscall(SYS_getpid);
  const long thread = syscall(SYS_gettid);
  if (number == SIGSEGV && thread == process && stack_pointer(context) < stack_floor) {
    sudoku_judge_note("stack");
  }
  if (sudoku_judge_send_sums != NULL) sudoku_judge_send_sums();
  fflush_unlocked(stdout); /* What was printed last is often the clue. */
  syscall(SYS_tgkill, process, thread, number);
}

static void before_all_constructors(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  stack_floor = (uintptr_t)&limit - limit.rlim_cur + kStackSlack;

  static char spare_stack[1 << 16];
  const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  sigaltstack(&spare, NULL);
  const struct sigaction action = {.sa_sigaction = on_fatal_signal,
                                   .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; ++i) sigaction(fatal[i], &action, NULL);

  /* Otherwise each thread would reserve a stack as large as the memory limit. */
  pthread_attr_t defaults;
  pthread_attr_init(&defaults);
  pthread_attr_setstacksize(&defaults, kThreadStack);
  pthread_setattr_default_np(&defaults);

  sudoku_judge_note("started");
}

__attribute__((used, section(".preinit_array"))) static void (*const kStart)(void) =
    before_all_constructors;
