module com.example.orders {
  requires transitive dev.keysmith.annotations;
  requires transitive dev.keysmith.runtime;
  requires transitive hadoop.client.api;

  // Hadoop makes keys, comparators, mappers and reducers by reflection.
  opens com.example.orders;
  opens com.example.job;
}
