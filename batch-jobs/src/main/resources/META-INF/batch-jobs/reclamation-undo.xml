<?xml version="1.0" encoding="UTF-8"?>
<!-- Reverses a run, released codes first. An item is a stretch of rows: see StretchReader. -->
<job id="reclamation-undo" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="take-back" next="restore">
    <properties>
      <property name="stage" value="RELEASE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="undoReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="restore" next="reactivate">
    <properties>
      <property name="stage" value="DELETE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="undoReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="reactivate">
    <properties>
      <property name="stage" value="MARK_INACTIVE"/>
    </properties>
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="undoReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
</job>
