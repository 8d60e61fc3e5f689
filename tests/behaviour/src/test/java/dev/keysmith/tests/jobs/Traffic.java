package dev.keysmith.tests.jobs;

import dev.keysmith.GroupBy;
import dev.keysmith.Max;
import dev.keysmith.Sum;
import dev.keysmith.WritableBean;
import java.time.Instant;

@WritableBean
record Traffic(@GroupBy String phone, @Sum long bytes, @Sum long calls, @Max Instant last) {}
