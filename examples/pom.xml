<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.holdfast</groupId>
    <artifactId>holdfast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>holdfast-examples</artifactId>
  <packaging>pom</packaging>
  <description>Builds, formats and lints the examples. They do not inherit from it, so that each can be copied.</description>

  <modules>
    <module>checkout</module>
    <module>embedded</module>
    <module>spring-boot</module>
    <module>tests</module>
  </modules>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes><include>*/src/main/java/**/*.java</include></includes>
            </java>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-checkstyle-plugin</artifactId>
          <configuration>
            <sourceDirectories><sourceDirectory>${project.basedir}</sourceDirectory></sourceDirectories>
            <includes>*/src/main/java/**/*.java</includes>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
