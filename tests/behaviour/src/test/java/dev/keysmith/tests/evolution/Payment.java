package dev.keysmith.tests.evolution;

import dev.keysmith.Since;
import dev.keysmith.WritableBean;
import java.util.Optional;

@WritableBean(subtypes = {Payment.Cash.class, Payment.Card.class})
interface Payment {
  @WritableBean
  record Cash(long cents) implements Payment {}

  @WritableBean
  record Card(@Since(2) Optional<String> issuer, String number) implements Payment {}
}
