<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.physiclaw</groupId>
    <artifactId>physiclaw</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>test-kit</artifactId>
  <description>Runs the built product on a simulated rig and plays its users, for the system tests and the benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>io.physiclaw</groupId>
      <artifactId>common</artifactId>
    </dependency>
    <dependency>
      <groupId>io.physiclaw</groupId>
      <artifactId>proto</artifactId>
    </dependency>
    <dependency>
      <groupId>io.physiclaw</groupId>
      <artifactId>provider-mocks</artifactId>
    </dependency>
    <dependency>
      <groupId>io.physiclaw</groupId>
      <artifactId>simulator</artifactId>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-json-jackson2</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
    </dependency>
  </dependencies>
</project>
