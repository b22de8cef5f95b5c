# See diagnosis/source/syntax.h. The helper hands everything on to Recorder.java.
blocks: braces
numbers_are_truths: false
proof_ms: {java: 2200}
closure: '->'
code:
  edit: sudokuJudgeEdit
  step: sudokujudge.Trace.step({0}, {1})
  # Within the `if`, an edit may take out a last `return`.
  open: ' final int sudokuJudgeEdit = sudokujudge.Trace.edit; sudokujudge.Trace.enter({0}{2}); try { if (true) { '
  close: ' } } finally { sudokujudge.Trace.leave(); } '
  close_with_value: ' } throw new Error(); } finally { sudokujudge.Trace.leave(); } '
  close_with_other: ' } throw new Error(); } finally { sudokujudge.Trace.leave(); } '
  truth: sudokujudge.Trace.truth
  number: sudokujudge.Trace.number
  same: sudokujudge.Trace.same
  unset_number: ' = 0'
  unset_truth: ' = false'
  unset_other: ' = null'
  keep_number: '{2} {0} = {1};'
  restore_number: '{1} = {0};'
  keep_table: '{2} {0} = sudokujudge.Trace.copy({1});'
  restore_table: System.arraycopy({0}, 0, {1}, 0, {0}.length);
helper:
  path: sudokujudge/Trace.java
  text: |
    package sudokujudge;

    public final class Trace {
      public static int edit;
      public static java.util.function.IntBinaryOperator steps;
      public static java.util.function.Consumer<Object> calls;
      private static Object result;

      public static boolean step(int place, int mayWrite) {
        return steps.applyAsInt(place, mayWrite) == 0;
      }
      public static void enter(int... numbers) { calls.accept(numbers); }
      public static void leave() { calls.accept(result); result = null; }
      public static boolean truth(boolean value) { result = value; return value; }
      public static int number(int value) { result = value; return value; }
      public static int same(int value) { return value; }

      public static void fill(Object grid, Object rows) {
        if (!(grid instanceof Object[])) throw new Error();
        System.arraycopy(rows, 0, grid, 0, ((Object[]) grid).length);
      }

      public static java.util.List<Object> list(Object array) {
        java.util.List<Object> list = new java.util.ArrayList<>();
        for (int i = 0; i < java.lang.reflect.Array.getLength(array); i++)
          list.add(java.lang.reflect.Array.get(array, i));
        return list;
      }

      @SuppressWarnings("unchecked")
      public static <T> T copy(T value) {
        if (value instanceof int[]) return (T) ((int[]) value).clone();
        if (value instanceof char[]) return (T) ((char[]) value).clone();
        if (value instanceof boolean[]) return (T) ((boolean[]) value).clone();
        if (!(value instanceof Object[])) return value;
        Object[] rows = ((Object[]) value).clone();
        for (int i = 0; i < rows.length; i++) rows[i] = copy(rows[i]);
        return (T) rows;
      }
    }
