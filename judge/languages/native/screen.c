/* Tries many edits in one process, which takes a tenth of the time of a process for each: see
 * SCREEN in diagnosis/trace/watcher.h. Before each puzzle, the program's variables and its heap are
 * put back as they were. An edit that damages more than those at worst ends the process, and the
 * judge goes on with the next edit in another. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <link.h>
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include "channel.h"
#include "recorder.h"

enum { kReplyDescriptor = 3, kCells = 81, kForSettingUp = 5, kLarge = 40, kMostSaved = 4 << 20 };
/* For a loop in the library, whose statements are not counted. */
enum { kLongestTry = 700000 };

enum { kLargestRecord = 16 << 10 };
enum { kGlobal, kOfThread, kHeap, kParts };

struct Memory {
  char* start;
  size_t size;
};

/* It is mapped apart, out of the way of a stray index. */
static struct Screen {
  sigjmp_buf after_try;
  volatile sig_atomic_t is_trying;
  struct Memory parts[kParts];
  char saved[kMostSaved];
} * screen;

/* The program itself is the first that is offered. */
static int find_variables(struct dl_phdr_info* program, size_t size, void* data) {
  (void)size;
  struct Memory* parts = data;
  size_t start = 0, end = 0;
  for (int index = 0; index < program->dlpi_phnum; ++index) {
    const ElfW(Phdr)* header = &program->dlpi_phdr[index];
    const size_t own_end = header->p_vaddr + header->p_memsz;
    if (header->p_type == PT_TLS)
      parts[kOfThread] = (struct Memory){program->dlpi_tls_data, header->p_memsz};
    if (header->p_type == PT_GNU_RELRO && own_end > start) start = own_end;
    if (header->p_type != PT_LOAD || (header->p_flags & PF_W) == 0) continue;
    start = header->p_vaddr;
    end = own_end;
  }
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  parts[kGlobal] = (struct Memory){(char*)(program->dlpi_addr + start), end - start};
  return 1;
}

static void end_try(int signal_number) {
  (void)signal_number;
  /* The jump itself faults if the try has damaged the library's own data. */
  if (!screen->is_trying) _exit(EXIT_FAILURE);
  screen->is_trying = 0;
  siglongjmp(screen->after_try, 1);
}

/* False for a program with state elsewhere: in shared libraries, or in a block that is mapped. */
static int save_state(void) {
#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* RHEL 8 has no mallinfo2. */
  if (getauxval(AT_BASE) != 0 || mallinfo().hblks != 0) return 0;
  sudoku_judge_begin_try(0, 0, end_try);
  mallopt(M_MMAP_MAX, 0);
  screen = mmap(NULL, sizeof *screen, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (screen == MAP_FAILED) return 0;
  const size_t heap_size = (size_t)mallinfo().arena;
  screen->parts[kHeap] = (struct Memory){(char*)sbrk(0) - heap_size, heap_size};
  dl_iterate_phdr(find_variables, screen->parts);
  /* The library's record of the thread lies between the two, where a negative index finds it. */
  struct Memory* of_thread = &screen->parts[kOfThread];
  const size_t to_heap = (size_t)screen->parts[kHeap].start - (size_t)of_thread->start;
  if (to_heap < of_thread->size + kLargestRecord) of_thread->size = to_heap;
  size_t used = 0;
  for (const struct Memory* part = screen->parts; part < screen->parts + kParts; ++part) {
    if (part->start == NULL || used + part->size > kMostSaved) return 0;
    memcpy(screen->saved + used, part->start, part->size);
    used += part->size;
  }
  return 1;
}

static void restore_state(void) {
  const struct Screen* own = screen;
  char* heap_end = own->parts[kHeap].start + own->parts[kHeap].size;
  if (sbrk(0) != heap_end && brk(heap_end) != 0) _exit(EXIT_FAILURE);
  const char* saved = own->saved;
  for (const struct Memory* part = own->parts; part < own->parts + kParts; ++part) {
    memcpy(part->start, saved, part->size);
    saved += part->size;
  }
}

static int is_solution(const char* puzzle, const char* answer) {
  if (getenv("SUDOKU_JUDGE_RESULT") != NULL && strstr(answer, "returned no\n") != NULL) return 0;
  int used[27] = {0};
  int cell = 0;
  for (const char* at = strstr(answer, "row"); at != NULL && *at != '\0'; ++at) {
    if (*at < '0' || *at > '9') continue;
    if (cell == kCells || *at == '0' || (puzzle[cell] != '0' && puzzle[cell] != *at)) return 0;
    const int units[] = {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
    for (int unit = 0; unit < 3; ++unit) {
      if ((used[units[unit]] & 1 << (*at - '0')) != 0) return 0;
      used[units[unit]] |= 1 << (*at - '0');
    }
    ++cell;
  }
  return cell == kCells;
}

/* The array is so long to keep a local variable's overflow from the frames above. */
__attribute__((noinline)) static int fills_in(const char* puzzle) {
  char givens[1 << 16];
  memcpy(givens, puzzle, kCells);
  return is_solution(puzzle, sudoku_judge_answer_to(givens));
}

/* Few edits get past the first puzzle, so the large ones after it allow for a costly search. */
static long long statements_for(const char* puzzle, int is_first) {
  long long cells = kForSettingUp;
  for (int cell = 0; cell < kCells; ++cell) cells += puzzle[cell] == '0';
  if (is_first) return cells * sudoku_judge_setting("SUDOKU_JUDGE_FIRST");
  return cells * (cells > kLarge ? cells : 1) * sudoku_judge_setting("SUDOKU_JUDGE_STATEMENTS");
}

static int solves(int edit, const char* puzzle, long long statements) {
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = kLongestTry}, NULL);
  restore_state();
  sudoku_judge_begin_try(edit, statements, end_try);
  if (sigsetjmp(screen->after_try, 0) != 0) return 0;
  screen->is_trying = 1;
  const int is_solved = fills_in(puzzle);
  screen->is_trying = 0;
  return is_solved;
}

static void say(int reply, const char* line) {
  if (write(reply, line, strlen(line)) < 0) _exit(EXIT_FAILURE);
}

void sudoku_judge_screen(const char* puzzles) {
  /* What the driver says of each failure would fill the reply. */
  const int reply = dup(kReplyDescriptor);
  dup2(STDOUT_FILENO, kReplyDescriptor);
  /* An edit could change what a function gives to a global variable. */
  if (sudoku_judge_has_run() || !save_state()) _exit(EXIT_SUCCESS);
  const struct sigaction action = {.sa_handler = end_try, .sa_flags = SA_ONSTACK | SA_NODEFER};
  const int ends[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof ends / sizeof *ends; ++i) sigaction(ends[i], &action, NULL);

  for (char* next = getenv("SUDOKU_JUDGE_EDITS"); next != NULL && *next != '\0';) {
    const int edit = (int)strtol(next + (*next == '\x1e'), &next, 10);
    say(reply, "trying\n");
    const char* puzzle = puzzles;
    while (*puzzle != '\0' && solves(edit, puzzle, statements_for(puzzle, puzzle == puzzles)))
      puzzle += kCells;
    if (*puzzle != '\0') continue;
    say(reply, "passed\n");
    break;
  }
  _exit(EXIT_SUCCESS);
}
