<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.holdfast</groupId>
    <artifactId>holdfast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>holdfast-sbe</artifactId>
  <description>Tools over SBE schemas: the code generator and the JSON transcoder. Knows nothing of inventory.</description>

  <properties>
    <internal>false</internal>
  </properties>

  <dependencies>
    <dependency>
      <groupId>uk.co.real-logic</groupId>
      <artifactId>sbe-tool</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
