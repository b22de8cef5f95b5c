name: C
package: gcc
tool: gcc
sources: [.c]
headers: [.h]
signature: void {name}(int grid[9][9])
starter: {from: starter.c, to: solution.c}
extends: native/gcc.yaml
glue: judge_glue.c.in

patterns:
  mention: '\b{name}[[:space:]]*\('

parts:
  driver:
    - '{tool} -O2 -ffunction-sections -c {data}/channel.c {data}/failures.c {data}/driver.c'
  diagnosis:
    - '{tool} -O2 -ffunction-sections -c {data}/diagnosis.c'
    - '{tool} -O2 -ffunction-sections -DSUDOKU_JUDGE_NO_MARGIN -c {data}/driver.c'

recipes:
  judge:
    attempts:
      # The prelude fixes the library's feature macros, which may hide a function that is used.
      - flags: -include {data}/judge_prelude.h -Werror=implicit-function-declaration
      - flags: -w -fpermissive
      - flags: -w -fpermissive -include {data}/judge_prelude.h
    compile: >-
      {tool} -std=gnu17 -O2 -fmax-errors=20 -pipe -fcommon -fgnu89-inline -ffunction-sections {flag}
      -iquote {data} -idirafter{folder} -include {source} -c judge_glue.c -o {work}/submission.o
    explain: '{tool} -std=gnu17 -fmax-errors=5 {flag} -idirafter{folder} -fsyntax-only {source}'
    compile_helper: >-
      {tool} -std=gnu17 -O2 -w -fmax-errors=5 -pipe -fcommon -ffunction-sections -idirafter{folder}
      -x c -Dmain=__attribute__((weak))main -c {helper} -o {helper_object}
    link: >-
      {tool} -static -s -fno-use-linker-plugin {linker} -o {out}/program {work}/submission.o {object}
      {driver}/channel.o {driver}/failures.o {driver}/driver.o -lm
      -Wl,--gc-sections,--build-id=none -Wl,--allow-multiple-definition{without_helpers}
      -Wl,--wrap=main,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=__assert_fail
    run: '{program}/program'

  diagnose:
    attempts:
      - flags: -include {data}/judge_prelude.h -Werror=implicit-function-declaration
      - flags: -w -fpermissive
      - flags: -w -fpermissive -include {data}/judge_prelude.h
    compile: >-
      {tool} -std=gnu17 -O0 -g1 -fsanitize=address,undefined -pipe -fcommon -fgnu89-inline
      -ffunction-sections {flag} -iquote {data} -idirafter{folder} -include {source}
      -c judge_glue.c -o {work}/submission.o
    compile_helper: >-
      {tool} -std=gnu17 -O0 -g1 -fsanitize=address,undefined -w -pipe -fcommon -ffunction-sections
      -idirafter{folder} -x c -Dmain=__attribute__((weak))main -c {helper} -o {helper_object}
    link: >-
      {tool} -fsanitize=address,undefined -no-pie -fno-use-linker-plugin {linker} -o {out}/program
      {work}/submission.o {object}
      {driver}/channel.o {diagnosis}/driver.o {diagnosis}/diagnosis.o -lm
      -Wl,--gc-sections,--build-id=none -Wl,--allow-multiple-definition{without_helpers}
      -Wl,--wrap=main,--wrap=__assert_fail
    run: '{program}/program'
    environment: ['SUDOKU_JUDGE_DIAGNOSE_MS={time_ms}']
    readable: [/proc/self]  # The sanitizers look up their own memory map and program.
    reads_files: true
    limits_address_space: false
