name: Java
package: openjdk-17-jdk-headless
tool: javac
version: '{tool} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-Xmx64m -J-XX:CompressedClassSpaceSize=64m -version'
sources: [.java]
signature: 'class Solution { void {name}(int[][] grid) }'
starter: {from: starter.java, to: Solution.java}
environment: [LC_ALL=C.UTF-8]
readable: ['{prefix}/bin', '{prefix}/lib*', '{prefix}/conf', '{prefix}/release', /etc/java*, /dev/random]
# gVisor counts the JDK's whole class file, 130 MiB, as resident. The heap has a limit of its own.
allowance: {time_ms: 300, memory_mib: 224, address_space_mib: 1024}
compiler_limits: {address_space_mib: 8192}  # JDK 11 reserves 4096 to write javac.jsa.

outlines:
  opening: |
    import java.util.*;
  class: |
    public class {class} {
      {member}
    }
  constructor: |
    public {class}({parameters}) {
      // Keep what the methods need.
    }
  method: |
    // {task}
    public {result} {name}({parameters}) {
      // Write your solution here.
      {return}
    }
  static_method: |
    // {task}
    public static {result} {name}({parameters}) {
      // Write your solution here.
      {return}
    }
  main: |
    // {task}
    public static void main(String[] args) {
      // Write your solution here.
    }
  program: |
    public class Solution {
      // {task}
      public static void main(String[] args) {
        // Write your solution here.
      }
    }
  parameter: '{type}{bounds} {name}'
  return: return null;
  return_boolean: return false;
  return_int: return 0;
  grid_type: int[][]
  boolean_type: boolean
  digits_type: List<Integer>
  cell_type: int[]
  out_digits_type: int[]
  own_library: java.util's classes

patterns:
  not_code: '//.*|/\*([^*]|\n|\*+([^*/]|\n))*(\*+/)?|"([^"\\]|\\.)*"?|''([^''\\]|\\.[0-9a-fA-F]{0,8})'''
  definition: '\b{name}[[:space:]]*\((([^(){};]|\n)*)\)([^(){};]|\n){0,80}\{'
  class: '\b((class|record|enum|interface)[[:space:]]+\w+)'
  constructor: '\b{name}[ \t]*\((([^(){};]|\n)*)\)[[:space:]]*(\{|throws)'
  number_parameter: '^(final +)?(int|short|byte|long|Integer) +\w+$'
  no_source: '(^|/)(module|package)-info\.java$'
  missing_name: 'symbol: +((class|method) .+)'
  misfit: 'cannot find symbol|cannot be applied to|no suitable (method|constructor)|incompatible types|does not override or implement|cannot be referenced from a static|type not allowed here'
  error: '(error): '
  course_fault: '^((the compiler does not take these flags|this suite needs).*)'
  missing_package: 'package ([^ ]+) does not exist\n +[0-9]+ \|.*\bimport\b'
  out_of_memory: '^the compiler ran out of memory'
  output_limit: '^(Exception in thread "main" )?java.io.IOException: File too large'
  host_fault: '^((Exception in thread "main" )?java.io.IOException|Error occurred during initialization|# There is insufficient memory)'

parts:
  driver:
    - >-
      {tool} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-Xmx256m -J-XX:TieredStopAtLevel=1
      -J-XX:CompressedClassSpaceSize=64m -J-XX:-UseContainerSupport -proc:none -Xlint:all
      -J-XX:DumpLoadedClassList=javac.classes
      -XDstringConcat=inline -d {out} {data}/Arguments.java {data}/ClassBundle.java {data}/Driver.java
      {data}/EntryPoint.java {data}/SourceCompiler.java {data}/SourceText.java {data}/GridType.java
      {data}/CallForm.java {data}/CallEntry.java {data}/Caller.java {data}/Values.java
      {data}/LanguageLevel.java {data}/Places.java {data}/Grids.java {data}/Recorder.java
      {data}/SharedRun.java {data}/GuardedBundle.java
    # The compiler's own classes, ready to be mapped, which saves a third of each compile.
    - >-
      {prefix}/bin/java -XX:-UsePerfData -XX:+UseSerialGC -Xmx64m -XX:CompressedClassSpaceSize=64m
      -XX:-UseContainerSupport -Xshare:dump -XX:SharedClassListFile=javac.classes
      -XX:SharedArchiveFile=javac.jsa

recipes:
  judge:
    words:
      # To move the saved classes to a random address takes a sixth of a start. JDK 11 never does.
      in_place: -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
      compiler: >-
        {prefix}/bin/java -XX:-UsePerfData -XX:+UseSerialGC -XX:-UseContainerSupport -Xmx768m -Xss16m
        -XX:TieredStopAtLevel=1 -XX:CompressedClassSpaceSize=64m -Xshare:auto {in_place}
        -XX:SharedArchiveFile={driver}/javac.jsa -Xlog:disable -cp {driver} SourceCompiler
      build: >-
        folder={work}/../source bundle={out}/classes entries={work}/entries name={name}
        name=main{if_program} call={call} solver={solver_call} flag={course_flag} course={course_file} required={source}
        required={required} helper={helper}
      tracing: ''
    compile: '{compiler} {build}'
    # Nine tenths of a compile is the compiler's own start.
    together_start: '{compiler}'
    together_each: '{build}'
    # With reserved pages, the JVM runs out of memory while it throws StackOverflowError.
    # Another collector than G1, or --add-opens, makes JDK 17 start without its saved heap, which
    # takes half as long again. Descriptor 3 needs --add-opens, so a lone call replies on 0.
    # A shared JVM ends before the optimising compiler would pay for itself. An inflated reflective
    # call would load the JDK's internals through the submission's guarded loader.
    run: >-
      {prefix}/bin/java -XX:-UsePerfData -XX:+UseG1GC -XX:G1HeapRegionSize=1m -XX:-UseContainerSupport
      -XX:ActiveProcessorCount=1 -XX:+DisableAttachMechanism -XX:-CreateCoredumpOnCrash -Xrs
      -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m
      -Xms16m -Xmn8m -Xmx{memory_mib}m -Xshare:auto {in_place} -ea -Djava.io.tmpdir=.
      --add-opens=java.base/java.io=ALL-UNNAMED{if_program}
      --add-opens=java.base/java.io=ALL-UNNAMED{if_shared} -XX:TieredStopAtLevel=1{if_shared}
      -Dsun.reflect.inflationThreshold=2147483647{if_shared}
      -XX:StackReservedPages=0 {tracing} -cp {driver} Driver {program}/classes {memory_mib}
    replies_on_input: true
    says_done: true  # The JVM waits for its compiler threads before it exits.
    shares_process: true
    reads_files: true

  diagnose:
    environment: ['SUDOKU_JUDGE_DIAGNOSE_MS={time_ms}']

  trace:
    # The edits make the copy's methods very long.
    words: {tracing: '-XX:-DontCompileHugeMethods -XX:TieredStopAtLevel=1'}
    environment: []
