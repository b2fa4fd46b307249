<?xml version="1.0" encoding="UTF-8"?>
<!-- Checks the promises on live data. An item is a stretch of rows: see StretchReader. -->
<job id="integrity" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="check-pools" next="check-links">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="poolCheckReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="check-links" next="check-codes">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="linkCheckReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
  <step id="check-codes">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="codeCheckReader"/>
      <writer ref="workWriter"/>
    </chunk>
  </step>
</job>
