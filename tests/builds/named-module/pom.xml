<?xml version="1.0" encoding="UTF-8"?>
<!-- Beans and a job in a named module. Hadoop's other jars split packages between them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>parent</artifactId>
    <version>1.0</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>named-module</artifactId>

  <properties>
    <!-- Hadoop and Keysmith are automatic modules. -->
    <more.lint>,-requires-automatic,-requires-transitive-automatic</more.lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.keysmith</groupId>
      <artifactId>keysmith-runtime</artifactId>
      <version>0.2.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>3.5.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
