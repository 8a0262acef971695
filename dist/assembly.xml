<?xml version="1.0" encoding="UTF-8"?>
<!-- Laid out like a checkout, so that the launcher and the docs' links serve both. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>linux</id>
  <formats><format>tar.gz</format></formats>

  <files>
    <file>
      <source>../holdfast</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../cli/target/holdfast.jar</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>target/THIRD-PARTY.txt</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>target/completion.bash</source>
      <outputDirectory>config</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${root.directory}</directory>
      <outputDirectory/>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>config/**</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>*/src/main/sbe/*.xml</include>
      </includes>
      <excludes>
        <exclude>config/checkstyle.xml</exclude>
        <exclude>examples/pom.xml</exclude>
        <exclude>examples/tests/**</exclude>
        <exclude>**/target/**</exclude>
        <exclude>**/__pycache__/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}${dashClassifier?}.jar</outputFileNameMapping>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes><exclude>io.holdfast:holdfast-cli</exclude></excludes>
    </dependencySet>
  </dependencySets>
</assembly>
