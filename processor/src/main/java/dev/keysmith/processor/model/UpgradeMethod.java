package dev.keysmith.processor.model;

import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** A method with {@code @Upgrade}, and the former bean that it takes. */
public record UpgradeMethod(ExecutableElement method, TypeElement former) {
  /** As in {@code Item.from(ItemV1)}. */
  public String label() {
    return "%s.%s(%s)"
        .formatted(
            Members.ownerOf(method).getSimpleName(),
            method.getSimpleName(),
            former.getSimpleName());
  }
}
