<?xml version="1.0" encoding="UTF-8"?>
<!-- Reverses a run, released codes first. -->
<job id="reclamation-undo" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="take-back" next="restore">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="reclaimedLinkReader">
        <properties>
          <property name="stage" value="RELEASE"/>
        </properties>
      </reader>
      <writer ref="reclamationUndoWriter"/>
    </chunk>
  </step>
  <step id="restore" next="reactivate">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="reclaimedLinkReader">
        <properties>
          <property name="stage" value="DELETE"/>
        </properties>
      </reader>
      <writer ref="reclamationUndoWriter"/>
    </chunk>
  </step>
  <step id="reactivate">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="reclaimedLinkReader">
        <properties>
          <property name="stage" value="MARK_INACTIVE"/>
        </properties>
      </reader>
      <writer ref="reclamationUndoWriter"/>
    </chunk>
  </step>
</job>
