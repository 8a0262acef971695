<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.holdfast</groupId>
    <artifactId>holdfast</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>holdfast-example-tests</artifactId>
  <description>Runs the examples against a real server.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- The one that Spring Boot 3.5 chooses. -->
    <older.netty>4.1.135.Final</older.netty>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.holdfast</groupId>
      <artifactId>holdfast-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.holdfast.example</groupId>
      <artifactId>checkout</artifactId>
      <version>1</version>
      <scope>test</scope>
    </dependency>
    <!-- These two run as processes, so they only have to be built first. -->
    <dependency>
      <groupId>io.holdfast.example</groupId>
      <artifactId>embedded</artifactId>
      <version>1</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.holdfast.example</groupId>
      <artifactId>spring-boot-shop</artifactId>
      <version>1</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- The tests mostly wait for short-lived JVMs, to which these flags pass on. -->
        <configuration>
          <forkCount>2</forkCount>
          <argLine>"@${root.directory}/config/jvm.options" -Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
        </configuration>
        <executions>
          <!-- The tests need the examples' jars. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.basedir}/target/older-netty</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-common</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-buffer</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-resolver</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-transport</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-transport-native-unix-common</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-codec</artifactId><version>${older.netty}</version></artifactItem>
                <artifactItem><groupId>io.netty</groupId><artifactId>netty-handler</artifactId><version>${older.netty}</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
