package dev.keysmith.example.table;

import dev.keysmith.example.text.Line;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one line, or of several lines that quotes hold together.
 *
 * @param problem why the fields cannot be trusted, if they cannot
 */
record Row(List<Line> lines, List<String> fields, @Nullable String problem) {
  private static final Pattern REMARK = Pattern.compile("(?s)(?:#+\\s|```).*|\"?sep=.\"?");

  long offset() {
    return start().offset();
  }

  Line start() {
    return lines.get(0);
  }

  /** The number of fields, without empty ones at the end. A blank row has none. */
  int filledWidth() {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** {@code # 12,tea,3} is no remark, but an order with a number. */
  boolean isRemark(int columnCount) {
    return REMARK.matcher(start().text()).matches()
        && !(filledWidth() == columnCount && hasDigit(fields.get(0)));
  }

  /** Looks from the end, where most ids have theirs. */
  static boolean hasDigit(String field) {
    for (int i = field.length() - 1; i >= 0; i--) {
      if (Character.isDigit(field.charAt(i))) {
        return true;
      }
    }
    return false;
  }
}
