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
  <artifactId>methylstream-model</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.methylstream</groupId>
      <artifactId>methylstream-encoding</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
      </plugin>
      <!-- Scores must be the same at the narrowest vector width, which is Arm's, and at the widest. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>128-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm} -XX:MaxVectorSize=16</argLine>
              <test>KernelsTest,ModelFileTest#aVersion1*</test>
            </configuration>
          </execution>
          <execution>
            <id>512-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm} -Dmethylstream.vector.bits=512</argLine>
              <test>KernelsTest,ModelFileTest#aVersion1*</test>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
