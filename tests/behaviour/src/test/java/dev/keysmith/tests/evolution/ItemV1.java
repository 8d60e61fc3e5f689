package dev.keysmith.tests.evolution;

import dev.keysmith.WritableBean;

@WritableBean
record ItemV1(String name, long cents) {}
