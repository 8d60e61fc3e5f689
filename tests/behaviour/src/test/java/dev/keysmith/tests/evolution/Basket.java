package dev.keysmith.tests.evolution;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import java.util.List;
import java.util.Map;

/** Has not been edited since 0.1.0 stored it, unlike all the beans that it holds. */
@WritableBean
record Basket(@GroupBy int id, List<Item> items, Map<String, Visit> visits, Payment payment) {}
