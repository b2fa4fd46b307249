<?xml version="1.0" encoding="UTF-8"?>
<!-- Deletes the links that an import made. -->
<job id="import-undo" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="delete">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="importedLinkReader"/>
      <writer ref="importUndoWriter"/>
    </chunk>
  </step>
</job>
