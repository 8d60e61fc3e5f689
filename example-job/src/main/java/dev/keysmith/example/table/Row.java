package dev.keysmith.example.table;

import dev.keysmith.example.text.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one line, or of several lines that quotes hold together.
 *
 * @param problem why the fields cannot be trusted, if they cannot
 */
record Row(List<Line> lines, List<String> fields, @Nullable String problem) {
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
}
