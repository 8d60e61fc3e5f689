package dev.keysmith.tests.definitions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Deals every card, in a random order, before it deals one again; so no type is left out. */
final class Deck<T> {
  private final List<T> cards;
  private final Random random;
  private int dealt;

  Deck(List<? extends T> cards, Random random) {
    this.cards = new ArrayList<>(cards);
    this.random = random;
  }

  T deal() {
    if (dealt % cards.size() == 0) {
      Collections.shuffle(cards, random);
    }
    return cards.get(dealt++ % cards.size());
  }
}
