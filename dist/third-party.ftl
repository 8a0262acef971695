The libraries in lib, by their Maven coordinates, with the licences that each declares. Holdfast's own is in LICENSE.
Each is its makers' unchanged jar. Logback, JNA and jffi offer the LGPL only as one of two choices.

MariaDB's driver is under the LGPL, version 2.1 or later. It is loaded only through JDBC, and you may replace
lib/mariadb-java-client.jar with any compatible version. Its source is at
https://github.com/mariadb-corporation/mariadb-connector-j
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId} ${library.version}
<#list library.licenses as licence>
  ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
</#list>
