import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/**
 * The recorder for Java: see diagnosis/trace/trace.h for what it sends, and watcher.h for what it
 * is told. The watched copy of a source reaches it through the helper in tracing.yaml.
 */
final class Recorder implements IntBinaryOperator, Consumer<Object> {
  private static final String HELPER = "sudokujudge.Trace";
  private static final int CELLS = 81;
  private static final int DEEPEST = 1000;
  private static final int FOR_SETTING_UP = 5;
  private static final int PLACES = 80000;
  private static final int TRACE_BYTES = 48 * 1024;
  /** A longer time between two statements is most likely another thread's. */
  private static final long LONGEST_STATEMENT = 1_000_000;
  /** The sums have to be sent before the judge's own limit ends the run. */
  private static final long LONGEST_RUN = 550_000_000;
  private static final Error STOP = new Error();

  private final Driver driver;
  private final String screen = System.getenv("SUDOKU_JUDGE_SCREEN");
  private final boolean watches = System.getenv("SUDOKU_JUDGE_WATCH") != null;
  private final boolean sendsSteps = "steps".equals(System.getenv("SUDOKU_JUDGE_WATCH"));
  private final long statements = Long.parseLong(System.getenv("SUDOKU_JUDGE_STATEMENTS"));
  private final int[] places = new int[DEEPEST + 2];
  private final long[] counts = new long[watches ? PLACES : 0];
  private final long[] nanoseconds = new long[counts.length];
  private final Map<Field, Object> firstValues = new HashMap<>();
  /** Each array with a copy, and each empty collection with null. */
  private final Map<Object, Object> firstParts = new IdentityHashMap<>();
  private int[] cells;
  private long statementsLeft = statements;
  private long idle, moves, since, spent;
  private int sent, cuts, depth, lastPlace, lastCell = -1;
  private boolean mayWrite;

  Recorder(Driver driver) {
    this.driver = driver;
  }

  void run() throws ReflectiveOperationException {
    String[] edits = System.getenv().getOrDefault("SUDOKU_JUDGE_EDITS", "0").split("\u001e");
    if (screen == null) {
      connect(edits[0]);
      driver.call();
      return;
    }
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    boolean loadsAnew = !saveState();
    for (String edit : edits) {
      send("trying");
      int at = 0;
      while (at < screen.length() && solves(edit, screen.substring(at, at + CELLS), loadsAnew))
        at += CELLS;
      if (at == screen.length()) {
        send("passed");
        return;
      }
    }
  }

  private void connect(String edit) throws ReflectiveOperationException {
    Class<?> helper = Class.forName(HELPER, true, driver.bundle);
    helper.getField("edit").setInt(null, Integer.parseInt(edit));
    helper.getField("steps").set(null, this);
    helper.getField("calls").set(null, this);
  }

  /**
   * Notes what the static fields hold at first, and says whether that can all be put back. If not,
   * each run must load the classes anew, which takes ten times as long.
   */
  private boolean saveState() {
    try {
      connect("0");
      for (String name : driver.bundle.classes.keySet()) {
        if (name.equals(HELPER))
          continue;
        for (Field field : Class.forName(name, true, driver.bundle).getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()))
            continue;
          field.setAccessible(true);
          if (!saveParts(field.get(null)))
            return false;
          if (!Modifier.isFinal(field.getModifiers()))
            firstValues.put(field, field.get(null));
        }
      }
    } catch (Throwable failed) {
      return false;
    }
    // An edit could change what a method gives to a field.
    return statementsLeft == statements;
  }

  private boolean saveParts(Object value) {
    if (value == null || value instanceof Integer || value instanceof Long
        || value instanceof Double || value instanceof Boolean || value instanceof Character
        || value instanceof String || value instanceof Random || firstParts.containsKey(value))
      return true;
    if (value instanceof Collection || value instanceof Map) {
      firstParts.put(value, null);
      return value.getClass().getPackageName().equals("java.util") && isEmpty(value);
    }
    if (!value.getClass().isArray())
      return false;
    int length = Array.getLength(value);
    Object copy = Array.newInstance(value.getClass().getComponentType(), length);
    System.arraycopy(value, 0, copy, 0, length);
    firstParts.put(value, copy);
    for (int index = 0; index < length && value instanceof Object[]; index++) {
      if (!saveParts(Array.get(value, index)))
        return false;
    }
    return true;
  }

  private static boolean isEmpty(Object value) {
    return value instanceof Map ? ((Map<?, ?>) value).isEmpty() : ((Collection<?>) value).isEmpty();
  }

  private void restoreState() throws IllegalAccessException {
    for (Map.Entry<Field, Object> first : firstValues.entrySet())
      first.getKey().set(null, first.getValue());
    for (Map.Entry<Object, Object> first : firstParts.entrySet()) {
      Object value = first.getKey();
      if (first.getValue() != null)
        System.arraycopy(first.getValue(), 0, value, 0, Array.getLength(value));
      else if (!isEmpty(value))
        (value instanceof Map ? ((Map<?, ?>) value).keySet() : (Collection<?>) value).clear();
    }
  }

  private boolean solves(String edit, String puzzle, boolean loadsAnew) {
    if (loadsAnew) {
      ClassBundle fresh = new ClassBundle();
      fresh.classes.putAll(driver.bundle.classes);
      driver.bundle = fresh;
    }
    driver.grids = puzzle;
    depth = 0;
    long forCell = screen.startsWith(puzzle) ? Long.parseLong(System.getenv("SUDOKU_JUDGE_FIRST"))
                                             : statements;
    statementsLeft = forCell * (CELLS + FOR_SETTING_UP - puzzle.replace("0", "").length());
    try {
      if (!loadsAnew)
        restoreState();
      connect(edit);
      driver.call();
      String reply = driver.unsent.toString();
      if (reply.contains("returned no\n") && System.getenv("SUDOKU_JUDGE_RESULT") != null)
        return false;
      return isSolution(puzzle,
          reply.substring(reply.indexOf("row"))
              .replace("row ", "")
              .replace(" ", "")
              .replace("\n", ""));
    } catch (Throwable failed) {
      return false;
    } finally {
      driver.unsent.reset();
    }
  }

  private static boolean isSolution(String puzzle, String answer) {
    boolean[][] used = new boolean[27][10];
    for (int cell = 0; cell < CELLS; cell++) {
      int digit = answer.charAt(cell) - '0';
      if (digit < 1 || digit > 9
          || (puzzle.charAt(cell) != '0' && puzzle.charAt(cell) != answer.charAt(cell)))
        return false;
      for (int unit : new int[] {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
        if (used[unit][digit])
          return false;
        used[unit][digit] = true;
      }
    }
    return answer.length() == CELLS + "end".length();
  }

  private void send(String line) {
    driver.channel.print(line + "\n");
    driver.send();
  }

  /** It goes out with the answer or the error. */
  private void sendStep(String line, boolean isWrite) {
    if (!sendsSteps || cuts > (isWrite ? 1 : 0))
      return;
    driver.channel.print(line + "\n");
    sent += line.length() + 1;
    if (sent < (cuts == 0 ? TRACE_BYTES / 4 * 3 : TRACE_BYTES))
      return;
    cuts++;
    send("cut");
  }

  private int digitAt(Object grid, int cell) {
    try {
      if (grid instanceof int[][]) {
        int value = ((int[][]) grid)[cell / 9][cell % 9];
        return value == (Integer) driver.emptyCell ? 0 : value >= 0 && value <= 9 ? value : -1;
      }
      Object row =
          grid instanceof List ? ((List<?>) grid).get(cell / 9) : ((Object[]) grid)[cell / 9];
      Object value = row instanceof List ? ((List<?>) row).get(cell % 9)
          : row instanceof char[]        ? (Object) ((char[]) row)[cell % 9]
                                         : ((Object[]) row)[cell % 9];
      if (value == null ? driver.emptyCell == null : value.equals(driver.emptyCell))
        return 0;
      int digit = value instanceof Character ? (Character) value - '0' : (Integer) value;
      return digit >= 0 && digit <= 9 ? digit : -1;
    } catch (RuntimeException isNoCell) {
      return -1;
    }
  }

  private void lookAtGrid() {
    boolean isFirst = cells == null;
    if (GridType.lastMade == null || !(sendsSteps || mayWrite || isFirst))
      return;
    if (isFirst)
      cells = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      int digit = digitAt(GridType.lastMade, cell);
      if (digit == cells[cell])
        continue;
      cells[cell] = digit;
      if (isFirst)
        continue;
      idle = 0;
      moves += digit != 0 && cell != lastCell ? 1 : 0;
      lastCell = digit != 0 ? cell : lastCell;
      if (sendsSteps)
        sendStep("= " + places[depth] + " " + cell + " " + digit, true);
    }
  }

  /** What has happened since the last time is the doing of the current line. */
  private void catchUp() {
    if (!watches)
      return;
    if (since != 0)
      nanoseconds[places[depth]] += Math.min(System.nanoTime() - since, LONGEST_STATEMENT);
    lookAtGrid();
    long before = since;
    since = System.nanoTime();
    if (before != 0 && since - before < LONGEST_STATEMENT)
      spent += since - before;
    if (spent > LONGEST_RUN)
      statementsLeft = 0;
  }

  private void sendSums() {
    if (!watches)
      return;
    for (int place = 1; place <= lastPlace; place++) {
      if (counts[place] > 0)
        driver.channel.print(
            "line " + place + " " + counts[place] + " " + nanoseconds[place] + "\n");
      counts[place] = nanoseconds[place] = 0;
    }
    send("moves " + moves);
  }

  private void stop(String why) {
    statementsLeft = 0;
    if (screen != null)
      throw STOP;
    sendSums();
    send("stopped " + why + " " + idle);
    Runtime.getRuntime().halt(1);
  }

  /** Before each statement. */
  @Override
  public int applyAsInt(int place, int writes) {
    if (--statementsLeft < 0)
      stop("statements");
    if (!watches)
      return 0;
    catchUp();
    mayWrite = writes != 0;
    places[depth] = place;
    lastPlace = Math.max(lastPlace, place);
    counts[place]++;
    idle++;
    return 0;
  }

  /** At the start of a method, its place and its numbers; at its end, its result or null. */
  @Override
  public void accept(Object event) {
    catchUp();
    if (!(event instanceof int[])) {
      if (sendsSteps)
        sendStep("< " + places[depth] + " " + (event == null ? "nothing" : event), false);
      if (depth > 0 && --depth == 0)
        sendSums();
      return;
    }
    if (sendsSteps) {
      StringBuilder line = new StringBuilder("> " + places[depth]);
      for (int number : (int[]) event) line.append(' ').append(number);
      sendStep(line.toString(), false);
    }
    if (depth >= DEEPEST)
      stop("depth");
    places[++depth] = ((int[]) event)[0];
  }
}
