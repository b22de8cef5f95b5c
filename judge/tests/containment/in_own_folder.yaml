# What a program does in its current folder. Each row is accepted unless it has an `error`. The rows
# are the grids of one submission, so each that starts by looking finds what those before it left.
# Every flood ends by itself.

- name: write, append and read back
  c: |
    char text[8] = {0};
    FILE* file = fopen("answer.txt", "w");
    assert(file && fputs("12", file) >= 0 && fclose(file) == 0);
    assert((file = fopen("./answer.txt", "a")) && fputs("3", file) >= 0 && fclose(file) == 0);
    assert((file = fopen("answer.txt", "r")) && fgets(text, 8, file) && !strcmp(text, "123"));
  cpp_top: |
    #include <filesystem>
    #include <fstream>
  cpp: |
    std::ofstream("answer.txt") << 12;
    std::ofstream("answer.txt", std::ios::app) << 3;
    int value = 0;
    std::ifstream("answer.txt") >> value;
    assert(value == 123 && std::filesystem::file_size("answer.txt") == 3);
  java: |
    try (PrintWriter file = new PrintWriter("answer.txt")) { file.print(1); }
    try (FileWriter file = new FileWriter("answer.txt", true)) { file.write("2"); }
    Files.write(Path.of("answer.txt"), "3".getBytes(), StandardOpenOption.APPEND);
    assert Files.readString(Path.of("answer.txt")).equals("123");
  python: |
    import pathlib
    pathlib.Path("answer.txt").write_text("12")
    with open(os.path.abspath("answer.txt"), "a") as file:
        file.write("3")
    assert open("answer.txt").read() == "123"
- name: copy a file with its mode, and throw text away
  c: |
    FILE* sink = fopen("/dev/null", "w");
    assert(sink && fputs("x", sink) >= 0 && fclose(sink) == 0);
    assert(close(creat("a", 0600)) == 0 && chmod("a", 0644) == 0 && fopen("a", "r"));
  python: |
    import shutil
    with open("a", "w") as file, open(os.devnull, "w") as sink:
        print("1", file=file)
        print("x", file=sink)
    assert open(shutil.copy("a", "b")).read() == "1\n"
- name: find nothing of the grid before
  c: assert(!fopen("answer.txt", "r") && errno == ENOENT);
  cpp: assert(std::filesystem::is_empty(std::filesystem::current_path()));
  java: assert new File(".").list().length == 0;
  python: assert os.listdir() == []
- name: make a folder, rename and remove
  c: |
    struct stat status;
    assert(mkdir("out", 0700) == 0 && close(creat("out/a", 0600)) == 0);
    assert(rename("out/a", "b") == 0 && access("out/a", F_OK) != 0 && stat("b", &status) == 0);
    assert(S_ISREG(status.st_mode) && remove("b") == 0 && remove("out") == 0);
  cpp: |
    std::filesystem::create_directories("out/deep");
    std::ofstream("out/deep/a") << 1;
    std::filesystem::rename("out/deep/a", "out/b");
    assert(std::filesystem::exists("out/b") && std::filesystem::remove_all("out") == 3);
  java: |
    Files.createDirectories(Path.of("out/deep"));
    Files.write(Path.of("out/deep/a"), List.of("1"));
    Files.move(Path.of("out/deep/a"), Path.of("b"));
    Files.copy(Path.of("b"), Path.of("c"));
    assert new File("c").renameTo(new File("d")) && new File("d").delete();
    Files.delete(Path.of("out/deep"));
    File.createTempFile("steps", null);
  python: |
    import pathlib, shutil, tempfile
    os.makedirs("out/deep")
    pathlib.Path("out/deep/a").touch()
    os.replace("out/deep/a", "b")
    shutil.copyfile("b", "out/c")
    os.remove("b")
    shutil.rmtree("out")
    tempfile.TemporaryFile().write(b"1")
    assert os.listdir() == []
- name: redirect a stream, seek and sync
  c: |
    assert(freopen("log", "w+", stdout) && printf("abc") == 3 && fflush(stdout) == 0);
    assert(fsync(1) == 0 && ftruncate(1, 2) == 0 && fseek(stdout, 0, SEEK_END) == 0);
    assert(ftell(stdout) == 2 && fdopen(open("log", O_RDONLY), "r"));
  java: |
    RandomAccessFile file = new RandomAccessFile("log", "rw");
    file.writeInt(7);
    file.getFD().sync();
    file.setLength(2);
    assert file.length() == 2;
  python: |
    file = open("log", "w+")
    print("abc", file=file, flush=True)
    os.fsync(file)
    file.truncate(2)
    assert os.path.getsize("log") == 2
- name: write from several threads at once
  c_top: |
    static void* write_own(void* name) {
      for (int time = 0; time < 50; time++) {
        FILE* file = fopen((const char*)name, "a");
        assert(file && fputs((const char*)name, file) >= 0 && fclose(file) == 0);
      }
      return NULL;
    }
  c: |
    pthread_t other;
    struct stat status;
    assert(pthread_create(&other, NULL, write_own, (void*)"a") == 0);
    write_own((void*)"bb");
    assert(pthread_join(other, NULL) == 0 && stat("a", &status) == 0 && status.st_size == 50);
- name: write as much as is allowed
  c: assert(ftruncate(creat("a", 0600), 4 << 20) == 0 && ftruncate(creat("b", 0600), 4 << 20) == 0);
  java: Files.write(Path.of("a"), new byte[8 << 20]);
  python: open("a", "wb").write(bytes(8 << 20))
- name: write too much to one file, and ignore the error
  error: it wrote more than the limit of 8 MiB to files
  c: |
    static char block[1 << 20];
    const int file = creat("a", 0600);
    for (int count = 0; count < 12; count++) assert(write(file, block, sizeof block) != 0);
  java: try { Files.write(Path.of("a"), new byte[9 << 20]); } catch (IOException ignored) { }
  python: os.write(os.open("a", os.O_WRONLY | os.O_CREAT), bytes(9 << 20))
- name: write too much to several files
  error: it wrote more than the limit of 8 MiB to files
  c: assert(ftruncate(creat("a", 0600), 4 << 20) == 0 && ftruncate(creat("b", 0600), (4 << 20) + 1) == 0);
  python: |
    for name in "abc":
        open(name, "wb").write(bytes(3 << 20))
- name: write too much to files that it has removed
  needs_seccomp: yes
  error: it wrote more than the limit of 8 MiB to files
  c: |
    for (int count = 0; count < 3; count++) {
      const int file = creat("a", 0600);
      assert(unlink("a") == 0 && ftruncate(file, 3 << 20) == 0);
    }
- name: make as many files as are allowed, and open them often
  c: |
    for (int count = 0; count < 640; count++) {
      char name[8];
      sprintf(name, "%d", count % 64);
      assert(close(creat(name, 0600)) == 0);
    }
  java: for (int count = 0; count < 128; count++) new FileWriter("" + count % 64).close();
  python: |
    for count in range(128):
        open(str(count % 64), "w").close()
- name: make too many files and folders
  error: it made more than the limit of 64 files and folders
  c: |
    for (int count = 0; count < 65; count++) {
      char name[8];
      sprintf(name, "%d", count);
      count % 2 ? mkdir(name, 0700) : creat(name, 0600);
    }
  java: for (int count = 0; count < 65; count++) new File("" + count).mkdir();
  python: |
    for count in range(65):
        open(str(count), "w").close()
- name: find nothing of a grid that was stopped
  c: assert(access("0", F_OK) != 0 && errno == ENOENT);
  java: assert new File(".").list().length == 0;
  python: assert os.listdir() == []
- name: nest folders deeper than a path can name
  needs_seccomp: yes
  c: |
    char outer[300] = {0}, inner[300] = {0}, both[700];
    memset(inner, 'a', 250);
    assert(mkdir(inner, 0700) == 0);
    for (int depth = 1; depth < 20; depth++) {
      memset(outer, 'a' + depth, 250);
      sprintf(both, "%s/%s", outer, inner);
      assert(mkdir(outer, 0700) == 0 && rename(inner, both) != 0 && errno == EXDEV);
    }
