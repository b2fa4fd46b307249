<?xml version="1.0" encoding="UTF-8"?>
<!-- Moves each idle link one step on. An item is a stretch of rows: see StretchReader. A chunk's three run side by side. -->
<job id="reclamation" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="check-size">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <batchlet ref="holdCheck"/>
    <next on="GO" to="mark-inactive"/>
    <end on="HALTED"/>
  </step>
  <step id="mark-inactive" next="soft-delete">
    <properties>
      <property name="stage" value="MARK_INACTIVE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="3">
      <reader ref="dueReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="soft-delete" next="release">
    <properties>
      <property name="stage" value="DELETE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="3">
      <reader ref="dueReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="release">
    <properties>
      <property name="stage" value="RELEASE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="3">
      <reader ref="dueReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
</job>
