import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A source file that may hold a public class of any name. No change to it moves a line. */
final class SourceText extends SimpleJavaFileObject {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+[\\w.]+\\s*;");
  private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*import\\s[\\w.* ]+;");
  private static final String USUAL_IMPORTS = "import java.io.*; import java.util.*; "
      + "import java.util.function.*; import java.util.stream.*; ";

  final String path;
  private final String asWritten;
  private final String text;

  private SourceText(String path, String asWritten, String text) {
    super(new File(path).toURI(), Kind.SOURCE);
    this.path = path;
    this.asWritten = asWritten;
    this.text = text;
  }

  static SourceText read(String folder, String path) throws IOException {
    String text = Files.readString(Path.of(folder, path));
    return new SourceText(path, text, text);
  }

  SourceText withUsualImports() {
    Matcher declaration = PACKAGE.matcher(text);
    return inserting(declaration.find() ? declaration.end() : 0, USUAL_IMPORTS, "");
  }

  /** For methods that stand in no class. */
  SourceText insideAClass() {
    int start = 0;
    for (Matcher declaration = IMPORT.matcher(text); declaration.find();) start = declaration.end();
    return inserting(start, "class Solution { ", "\n}");
  }

  private SourceText inserting(int at, String insertion, String ending) {
    return new SourceText(
        path, asWritten, text.substring(0, at) + insertion + text.substring(at) + ending);
  }

  boolean names(SourceText other) {
    return asWritten.contains(new File(other.path).getName().replaceFirst("[.][^.]*$", ""));
  }

  String line(long number) {
    return asWritten.lines().skip(Math.max(number - 1, 0)).findFirst().orElse("");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
