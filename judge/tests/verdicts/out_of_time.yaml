# Under 0.1 s, with the same keys as with_time_to_spare.yaml. Each would end within a minute.
- name: a busy loop
  verdict: time_limit_exceeded
  says: 0.1 s of CPU time
  c: for (time_t start = time(NULL); time(NULL) < start + 50;) {}
  java: for (long start = System.nanoTime(); System.nanoTime() < start + 50e9;) { }
  python: |
    end = time.time() + 50
    while time.time() < end:
        pass
- name: a loop without an effect, which an optimiser would take out
  verdict: time_limit_exceeded
  c: for (unsigned long long x = 1; x != 0;) x = (x * 5 + 1) % (1ULL << 34);
- name: endless printing
  verdict: time_limit_exceeded
  prints: again
  c: for (time_t start = time(NULL); time(NULL) < start + 50;) puts("again");
  java: for (long start = System.nanoTime(); System.nanoTime() < start + 50e9;) System.out.println("again");
  python: |
    end = time.time() + 50
    while time.time() < end:
        print("again")
- name: a deadlock
  verdict: time_limit_exceeded
  says: asleep or blocked
  c: |
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const struct timespec end = {time(NULL) + 50, 0};
    pthread_mutex_lock(&lock);
    pthread_mutex_timedlock(&lock, &end);
  java: Thread.currentThread().join(50000);
  python: |
    import _thread
    lock = _thread.allocate_lock()
    lock.acquire()
    lock.acquire(timeout=50)
