<?xml version="1.0" encoding="UTF-8"?>
<!-- Fills pools to their targets. -->
<job id="nanny" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0" restartable="false">
  <properties>
    <property name="runId" value="#{jobParameters['runId']}"/>
  </properties>
  <listeners>
    <listener ref="runListener"/>
  </listeners>
  <step id="fill">
    <listeners>
      <listener ref="failureListener"/>
    </listeners>
    <chunk item-count="1">
      <reader ref="shortfallReader"/>
      <writer ref="refillWriter"/>
    </chunk>
  </step>
</job>
