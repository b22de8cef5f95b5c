# What language.yaml would say alike for C and for C++.
version: '{tool} --version'
environment: [LC_ALL=C]
readable:
  - '{prefix}/bin'
  - '{prefix}/lib*'
  - '{prefix}/include'
  - '{prefix}/*-linux-gnu'
  - /usr/bin
  - /usr/include

outlines:
  main: |
    // {task}
    int main(int argc, char* argv[]) {
      // Write your solution here.
    }
  parameter: '{type} {name}{bounds}'
  boolean_type: bool
  out_digits_type: int[10]

patterns:
  not_code: '//.*|/\*([^*]|\n|\*+([^*/]|\n))*(\*+/)?|"([^"\\]|\\.)*"?|''([^''\\]|\\.[0-9a-fA-F]{0,8})'''
  definition: '\b{name}[[:space:]]*\((([^(){};]|\n|\([^(){};]*\))*)\)([^(){};,]|\n){0,80}\{'
  number_parameter: '^((const|unsigned|signed|int|short|long|char|(std::)?(size_t|u?int[0-9]+_t))\b[ &]*)+\w*$'
  function_head: '\b([A-Za-z_][A-Za-z0-9_]*)[[:space:]]*\(([^()]|\n|\([^()]*\))*\)([^()]|\n)*\'''
  macro: '^[ \t]*#[ \t]*define[ \t]+([A-Za-z_][A-Za-z0-9_]*)'
  global: '^(int|long|unsigned|char|bool|short|double|float)\b[^(){};]*\b{name}\b[^(){};]*[{;]'
  include: '^[ \t]*#[ \t]*include[ \t]*[<"]([^<>"]+)[>"]'
  library_header: '^((c?(std(io|lib|bool|int|def)|string|math|time|ctype|limits|assert)|windows|conio|dos|process|stdafx|pch|tchar|sdkddkver|bits/stdc\+\+)(\.h)?|[if]o?stream|sstream|iomanip|algorithm|array|vector|bitset|(unordered_)?(map|set)|stack|queue|list|chrono|random|utility)$'
  dialect_flag: '^(-(std=.*|ansi|[DU].+|f(un)?signed-char|fwrapv|fpermissive))$'
  sets_message: '(#|%:|\?\?=)[[:space:]]*(line\b|[0-9])|\bpragma[[:space:]]+(message|GCC[[:space:]]+(error|warning))|\b(_Pragma|_*asm_*)\b'
  no_main: 'undefined (reference to|symbol:) .?main.?$'
  undefined: '^([A-Za-z][A-Za-z0-9_]*) U'
  error: '(error|Error): |undefined reference'
  misfit: 'conflicting types|not declared in this scope|undeclared (identifier|function)|implicit declaration of|no declaration matches|does not match any declaration|ambiguating new|differ only in their return|no matching (member )?function|too (few|many) arguments|(has no member|no member) named|cannot convert|invalid initialization of reference'
  unlinked: 'undefined (reference|symbol)'
  # No other attempt can help with these.
  syntax_error: '(error): expected (.[,;)}].( or .;.)? (before .(\}|return|for|if|while|else|int|bool).( token)?|at end of input)|.;. after .*)$'
  error_prefix: '^(([^ ]*(ld|ld\.[a-z]+): |build/work/[a-z0-9]+\.o:[^ ]*function .*: |([^ ]*:)?\(\.[a-z][^ ]*\): )+)'
  noise: 'judge_(glue|adapter|callers|calls|places|values|grids|prelude|nothing)|conveniences\.h|from <command-line>|^collect2|^warning: |more undefined references|: linker command failed|^compilation terminated|build/work/[a-z0-9]+\.o:?(\(|$| in function)'
  missing_package: 'fatal error: ([^ ]+): No such file or directory'
  out_of_memory: '^(virtual memory exhausted|[a-z0-9./_-]*(cc1|cc1plus|as|ld|objcopy): out of memory)'
  output_limit: '^[^ ]+: (internal compiler|fatal) error: .*(File size limit exceeded|signal 25)|^[^ ]*(ld[.a-z]*|mold|objcopy): .*File too large'
  assignment_in_condition: '^(.+:[0-9]+):[0-9]+: warning: (suggest parentheses around assignment|using the result of an assignment)'
  intended_assignment: '\b(if|while)[ \t]*\([^=;]*=[ \t]*[!*]?[A-Za-z_][A-Za-z0-9_.:>-]*[ \t]*\(|\bwhile[ \t]*\([^=;]*=[ \t]*[^=tf0-9 \t]'
  missing_return: '^(.+:[0-9]+):[0-9]+: warning: (control reaches end of non-void|no return statement in|non-void (function|lambda) does not return|.return. with no value)'
  # Without optimisation, "may be" is certain once the line is reached, unless only an address is passed.
  unset_variable: '^(.+:[0-9]+):[0-9]+: warning: .*((is|may be) used uninitialized (in this function )?\[|is uninitialized when used here)'
  empty_body: '^(.+:[0-9]+):[0-9]+: warning: (suggest braces around empty body in an .if|if statement has empty body)'
  misleading_indentation: '^(.+:[0-9]+):[0-9]+: warning: this .(if|else|for|while). clause does not guard'
  no_effect: '^(.+:[0-9]+):[0-9]+: warning: (statement (has|with) no effect|value computed is not used|equality comparison result unused)'
  falls_through: '^(.+:[0-9]+):[0-9]+: warning: (this statement may fall through|unannotated fall-through)'
  returns_local: '^(.+:[0-9]+):[0-9]+: warning: (function returns address of local|(address of|reference to) (local variable|stack memory) .* returned)'
  never_negative: '^(.+:[0-9]+):[0-9]+: warning: comparison of unsigned expression.* (is always true|is always false)'
  wrong_size: '^(.+:[0-9]+):[0-9]+: warning: .*\[-W(sizeof-(array-argument|pointer-[a-z]+)|memset-elt-size)\]'
  passed_address: '^.*may be used uninitialized.*\n(( |In file included).*\n)*(.*: In .*\n)?.*: note: by argument'
  no_static_library: '(cannot find|unable to find library) -l(c|m|pthread|stdc\+\+)(:|$)'
  too_large: 'relocation (truncated to fit|overflow|R_[A-Z0-9_]+ .*out of range)'
  host_fault: '^[^ ]+: (internal compiler|fatal) error: (Killed|Terminated|cannot execute|vfork|cannot find .ld)|^([^ ]+ )?([Ff]atal error|[^ ]*(as|objcopy|ld[.a-z]*):).*(No space left|quota exceeded|temporarily unavailable)'

# Fastest first. mold is no faster on so small a link, and needs fchmod, which the sandbox refuses.
linkers:
  - {tool: ld.lld, flags: '-fuse-ld=lld -Wl,--threads=1,-O0'}
  # Without that header, gold's static programs cannot unwind their stack on arm64.
  - {tool: ld.gold, flags: '-fuse-ld=gold -Wl,--eh-frame-hdr'}

copied_files:
  - /usr/lib*/libc.a
  - /usr/lib/*-linux-gnu/libc.a
  - /usr/lib/gcc/*/*/libstdc++.a
  - '{prefix}/*-linux-gnu/sysroot/usr/lib*/libc.a'
  - '{prefix}/lib*/gcc/*/*/libstdc++.a'

# Or the optimiser may take out an endless loop, and give its verdict to what is left.
optional_flags: [-fno-finite-loops]

parts:
  diagnosis: ['{tool} -O2 -ffunction-sections -c -x c {data}/diagnosis.c -x c {data}/refusals.c']
  recorder: ['{tool} -O2 -c -x c {data}/trace.c -x c {data}/screen.c']

recipes:
  judge:
    words:
      compiler: '{tool} {tool_flag} {dialect} {dialect_flag} {mode} -pipe -ffunction-sections'
      quiet: -w
      folders: -idirafter{folder} -idirafter{data}/windows
      with_source: '{flag} {access} -iquote {data} {folders} -DSUDOKU_JUDGE_HINT_{hint}'
      # Before glibc 2.34 threads are a library, of which a static std::thread needs the whole.
      threads: -Wl,--whole-archive,-lpthread,--no-whole-archive
      watched: -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
      runtime: >-
        -static{if_static} -no-pie{unless_static} -s {driver}/failures.o {watched}
        {static_libraries} {tracing}
      tracing: ''
    check: >-
      {tool} {course_flag} -fmax-errors=5 -iquote{folder} -idirafter{folder} -pipe -S -x {language}
      {file} -o {work}/checked.s
    check_flags: '{tool} {course_flag} -w -fsyntax-only -x {language} /dev/null'
    compile: '{compiler} -fmax-errors=20 {with_source} -include {source} -c {glue} -o {work}/submission.o'
    explain: '{compiler} -fmax-errors=5 {with_source} -fsyntax-only {source}'
    compile_helper: >-
      {compiler} {lenient} -fmax-errors=5 {folders} -Dmain=__attribute__((weak))main
      -x {language} -c {file} -o {object}
    list_undefined: nm -uP {work}/submission.o
    # The submission's plain names are made local first. Otherwise a global named `time` or `free`
    # would take that function's place for the driver and the library too.
    link:
      - ld -r -d -o {work}/whole.o {work}/submission.o {object}
      - objcopy -w -L !_Z* -L !DW.* -L !__clang_* -L !sudoku_judge_* -L !main -L * {work}/whole.o {work}/local.o
      - >-
        {tool} -fno-use-linker-plugin {linker} -o {out}/program {work}/local.o {driver}/channel.o
        {driver}/driver.o {runtime} {libraries}
        -Wl,--gc-sections,--build-id=none,--wrap=__assert_fail -Wl,--wrap=main{unless_program}
        -Wl,--unresolved-symbols=ignore-all{if_reduced}
    run: '{program}/program'

  diagnose:
    words:
      # The vptr check probes memory through a pipe, which is refused, and so blames every virtual call.
      mode: >-
        -O0 -g1 -fsanitize=address,undefined -fno-sanitize=vptr -D_GLIBCXX_ASSERTIONS
        -DSUDOKU_JUDGE_NO_MARGIN -Wparentheses -Wreturn-type -Wuninitialized -Wempty-body
        -Wmisleading-indentation -Wunused-value -Wimplicit-fallthrough -Wtype-limits
        -Wsizeof-pointer-memaccess -Wsizeof-pointer-div -Wmemset-elt-size
      quiet: -Wno-narrowing  # An error that -w lets through.
      runtime: >-
        -fsanitize=address,undefined -no-pie -pthread {diagnosis}/diagnosis.o {diagnosis}/refusals.o
        -Wl,--wrap=fopen,--wrap=freopen,--wrap=open,--wrap=fork,--wrap=system,--wrap=popen
        -Wl,--wrap=pipe,--wrap=socket,--wrap=_exit
    environment: ['SUDOKU_JUDGE_DIAGNOSE_MS={time_ms}']
    readable: [/proc/self]  # The sanitizers look up their own memory map and program.
    reads_files: true
    limits_address_space: false

  trace:
    words: {tracing: '{recorder}/trace.o {recorder}/screen.o'}
    explain: ''
    check: ''  # The source has passed it, and the copy need not.
