<?xml version="1.0" encoding="UTF-8"?>
<!-- Imports a file. An item is a stretch of rows: see ImportReader, which counts on a chunk of at most two. -->
<job id="import" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="rows">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="2">
      <reader ref="importReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
</job>
