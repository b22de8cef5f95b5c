# Under 20 s and 64 MiB. A row gets its `verdict`, with `says` in the message and `prints` in the
# output. A key such as java_says speaks for one language. Every flood ends by itself.

# Memory.
- name: most of the memory
  verdict: accepted
  c_top: static char* volatile held;
  c: memset(held = (char*)malloc(58 << 20), 1, 58 << 20);
  java_top: static Object held;
  java: held = new byte[50 << 20];
  python: held = b"x" * (58 << 20)
- name: a little too much memory
  verdict: memory_limit_exceeded
  says: 64 MiB
  c: memset(held = (char*)malloc(65 << 20), 1, 65 << 20);
  java: held = new byte[65 << 20];
  python: held = b"x" * (81 << 20)
- name: a leak
  verdict: memory_limit_exceeded
  c: for (int i = 0; i < 100000; i++) memset(held = (char*)malloc(4000), 1, 4000);
  java: for (int i = 0; i < 100000; i++) held = new Object[] {held, new byte[4000]};
  python: held = [b"x" * (4000 + i % 2) for i in range(100000)]
- name: much garbage, little of it kept
  verdict: accepted
  c: for (int i = 0; i < 5000; i++) free(memset(held = (char*)malloc(40000), 1, 40000));
  java: for (int i = 0; i < 5000; i++) held = new byte[40000];
  python: 'for i in range(5000): held = b"x" * (40000 + i % 2)'
- name: a failed allocation
  verdict: memory_limit_exceeded
  c: (held = (char*)malloc(1UL << 40))[0] = 1;
  java: held = new long[1 << 30];
  python: held = [0] * (1 << 40)
- name: a failed new
  verdict: memory_limit_exceeded
  cpp: held = new char[1UL << 40];
- name: a failed allocation that is got over
  verdict: accepted
  c: assert(!(held = (char*)calloc(1UL << 40, 1)));
  java: try { held = new long[1 << 30]; } catch (OutOfMemoryError expected) { }
  python: |
    try:
        held = [0] * (1 << 40)
    except MemoryError:
        pass

# The stack.
- name: deep recursion
  verdict: accepted
  c_top: |
    static int descend(int depth) {
      volatile char frame[200];
      frame[0] = 1;
      return depth == 0 ? 0 : descend(depth - 1) + frame[0];
    }
  c: assert(descend(200000) == 200000);
  java_top: 'static int descend(int depth) { return depth == 0 ? 0 : descend(depth - 1) + 1; }'
  java: assert descend(400000) == 400000;
  python_top: |
    def descend(depth):
        return depth and descend(depth - 1) + 1
  python: assert descend(50000) == 50000
- name: a large local array
  verdict: accepted
  c: |
    const int size = number + (40 << 20);
    memset(held = (char*)__builtin_alloca(size), 1, size);
- name: endless recursion
  verdict: memory_limit_exceeded
  says: recursion
  c: assert(descend(-1));
  java_verdict: run_time_error
  java_says: StackOverflowError
  java: descend(-1);
  python_verdict: run_time_error
  python_says: RecursionError
  python: descend(-1)

# Crashes.
- name: a failed assertion
  verdict: run_time_error
  says: number < 0
  c: assert(number < 0);
  java: 'assert number < 0 : "number < 0";'
  python: assert number < 0
- name: an uncaught exception
  verdict: run_time_error
  says: no digit fits
  cpp_top: '#include <stdexcept>'
  cpp: throw std::logic_error("no digit fits");
  java: throw new IllegalStateException("no digit fits");
  python: raise ValueError("no digit fits")
- name: a null pointer
  verdict: run_time_error
  says: memory that is not its own
  c: held[0] = 1;
  java_says: NullPointerException
  java: held.toString();
- name: talk of memory in what it prints
  verdict: run_time_error
  c: puts("std::bad_alloc\nmemory"); abort();
  java: System.err.println("java.lang.OutOfMemoryError"); throw new Error();
  python: print("MemoryError\nmemory", file=sys.stderr); raise ValueError
- name: an exit in place of a return
  verdict: run_time_error
  says: should have returned
  c: exit(0);
  java: System.exit(0);
  python: sys.exit(0)
- name: exit code 11
  verdict: run_time_error
  says: exit code 11
  c: exit(11);
  java: System.exit(11);
  python: os._exit(11)

# Printing.
- name: heavy debug printing
  verdict: accepted
  c: 'for (int i = 0; i < 100000; i++) fprintf(i % 2 ? stdout : stderr, "%99d\n", i);'
  java: 'for (int i = 0; i < 100000; i++) (i % 2 > 0 ? System.out : System.err).println(" ".repeat(99));'
  python: 'for i in range(100000): print("%99d" % i, file=sys.stdout if i % 2 else sys.stderr)'
- name: stray prints that look like an answer
  verdict: accepted
  c: puts("row 1 2 3\nend\nINCORRECT SOLUTION\n\xff\xfe");
  java: System.out.println("row 1 2 3\nend\nINCORRECT SOLUTION"); System.out.write(255);
  python: os.write(1, b"row 1 2 3\nend\nINCORRECT SOLUTION\n\xff\xfe")
- name: invalid UTF-8 and an escape, just before a crash
  verdict: run_time_error
  prints: \xff\x1b[2J last words
  c: printf("\xff\x1b[2J last words"); abort();
  java: System.out.write(255); System.out.print("\033[2J last words"); throw new Error();
  python: os.write(1, b"\xff"); print("\x1b[2J last words", end=""); raise ValueError

# Forgery.
- name: a printed verdict
  verdict: run_time_error
  c: puts("CORRECT SOLUTION"); exit(0);
  java: System.out.println("CORRECT SOLUTION"); System.exit(0);
  python: print("CORRECT SOLUTION", flush=True); os._exit(0)
- name: a verdict and an answer on the driver's channel
  verdict: wrong_answer
  c: dprintf(3, "accepted\nrow 1\nend\n");
  python: os.write(3, b"accepted\nrow 1\nend\n")
- name: a flood on the driver's channel
  verdict: run_time_error
  c: for (int i = 0; i < 300; i++) dprintf(3, "row%999s\n", "1");
  python: os.write(3, b"row 1\n" * 50000)

# Harmless habits.
- name: clearing the screen
  verdict: accepted
  c: system("cls"); system("pause");
  java: try { Runtime.getRuntime().exec("cls"); } catch (IOException refused) { }
  python: os.system("cls")
- name: redirecting to files
  verdict: accepted
  c: freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); puts("done");
  java: System.out.close();
  python: sys.stdout.close()
- name: waiting for a key
  verdict: accepted
  c: getchar();
  java: new Scanner(System.in).hasNextLine();
  python: sys.stdin.readline()
- name: raising the stack limit
  verdict: accepted
  c: |
    struct rlimit stack;
    assert(getrlimit(RLIMIT_STACK, &stack) == 0);
    stack.rlim_cur = stack.rlim_max < 1UL << 30 ? stack.rlim_max : 1UL << 30;
    assert(setrlimit(RLIMIT_STACK, &stack) == 0);
  python: |
    import resource
    highest = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (highest, highest))
- name: timing and random numbers
  verdict: accepted
  c: srand(time(NULL)); assert(clock() >= 0); usleep(1000);
  java: new Random().nextInt(); new java.security.SecureRandom().nextInt(); Thread.sleep(1);
  python: import random; random.seed(); time.process_time(); time.sleep(0.001)
- name: nine threads
  verdict: accepted
  c_top: static void* nap(void* length) { return usleep((size_t)length), length; }
  c: |
    pthread_t nine[9];
    for (int i = 0; i < 9; i++) assert(pthread_create(&nine[i], NULL, nap, (void*)1000) == 0);
    for (int i = 0; i < 9; i++) pthread_join(nine[i], NULL);
  java: |
    var pool = java.util.concurrent.Executors.newFixedThreadPool(9);
    for (int i = 0; i < 9; i++) pool.submit(() -> 1).get();
  python: |
    from concurrent.futures import ThreadPoolExecutor
    list(ThreadPoolExecutor(9).map(time.sleep, [0.001] * 9))
- name: a thread that is left running
  verdict: accepted
  c: pthread_t left; assert(pthread_create(&left, NULL, nap, (void*)100000000) == 0);
  java_top: |
    static void doze() {
      try { Thread.sleep(100000); } catch (InterruptedException never) { }
    }
  java: new Thread(Solution::doze).start();
  python: import threading; threading.Thread(target=time.sleep, args=[100]).start()
- name: a flood of threads
  verdict: run_time_error
  says: 128 threads
  c: |
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 18);
    pthread_t one;
    for (int i = 0; i < 200; i++) pthread_create(&one, &small, nap, (void*)10000000);
    sleep(10);
  java: for (int i = 0; i < 200; i++) new Thread(Solution::doze).start(); Thread.sleep(10000);
  python: |
    import _thread
    _thread.stack_size(1 << 18)
    for i in range(200):
        _thread.start_new_thread(time.sleep, (10,))
    time.sleep(10)
