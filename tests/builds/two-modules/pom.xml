<?xml version="1.0" encoding="UTF-8"?>
<!-- Beans in one module and the job in another. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>parent</artifactId>
    <version>1.0</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>two-modules</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>domain</module>
    <module>job</module>
  </modules>
</project>
