package dev.keysmith.tests.evolution;

import dev.keysmith.GroupBy;
import dev.keysmith.Since;
import dev.keysmith.WritableBean;

@WritableBean
record Visit(@GroupBy String url, long bytes, @Since(2) String referrer, @Since(3) int status) {}
