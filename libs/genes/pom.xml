<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.methylstream</groupId>
    <artifactId>methylstream</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>methylstream-genes</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.methylstream</groupId>
      <artifactId>methylstream-learning</artifactId>
    </dependency>
    <dependency>
      <groupId>org.methylstream</groupId>
      <artifactId>methylstream-reports</artifactId>
    </dependency>
    <dependency>
      <groupId>nl.cwts</groupId>
      <artifactId>networkanalysis</artifactId>
      <version>1.3.0</version>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.12</version>
    </dependency>
  </dependencies>
</project>
