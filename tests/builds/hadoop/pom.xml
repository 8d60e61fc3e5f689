<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands for an installed Hadoop: only its class path is used. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>hadoop</artifactId>
  <version>1.0</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>${hadoop.artifact}</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
  </dependencies>
</project>
