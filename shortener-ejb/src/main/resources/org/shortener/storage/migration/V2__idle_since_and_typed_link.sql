-- When an inactive link's idle time began, so that it can be held against a policy that has changed since it was marked.
ALTER TABLE link ADD COLUMN idle_since BIGINT;

-- Its latest event that started the idle time anew, unless a visit or its start time is later.
UPDATE link SET idle_since = (
  SELECT MAX(e.happened_at) FROM audit_event e
  WHERE e.code = link.code AND e.domain_id = link.domain_id AND e.link_id = link.id
    AND (e.type IN ('CREATED', 'REASSIGNED', 'RESTORED', 'REACTIVATED')
      OR (e.type = 'EDITED' AND (INSTR(e.after_json, '"pinned":') > 0 OR INSTR(e.after_json, '"startsAt":') > 0)))
) WHERE state = 'INACTIVE';
UPDATE link SET idle_since = last_visit_at WHERE state = 'INACTIVE' AND last_visit_at > idle_since;
UPDATE link SET idle_since = starts_at WHERE state = 'INACTIVE' AND starts_at > idle_since;

-- What the reporter typed or pasted to name the link.
ALTER TABLE report ADD COLUMN typed_link VARCHAR(500);
