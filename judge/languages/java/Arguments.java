import java.util.ArrayList;
import java.util.List;

/** The compiler's arguments, each of the form key=value. */
final class Arguments {
  private final List<String> words = new ArrayList<>();

  /** Those of each build, which begin with its folder. */
  static List<Arguments> ofBuilds(String[] words) {
    List<Arguments> builds = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith("folder="))
        builds.add(new Arguments());
      builds.get(builds.size() - 1).words.add(word);
    }
    return builds;
  }

  String one(String key) {
    return all(key).get(0);
  }

  List<String> all(String key) {
    List<String> values = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith(key + "="))
        values.add(word.substring(key.length() + 1));
    }
    return values;
  }
}
