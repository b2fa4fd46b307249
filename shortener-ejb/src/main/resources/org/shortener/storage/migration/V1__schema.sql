-- Times are milliseconds since 1970 in UTC. Text compares byte for byte. The placeholders are explained in Dialect.
-- Rows that others refer to are never deleted, so there are no foreign keys to check on the hot paths.

CREATE TABLE machine_lease (
  id ${id},
  holder VARCHAR(36) NOT NULL,
  expires_at BIGINT NOT NULL,
  ceiling BIGINT NOT NULL
) ${by_id};

CREATE TABLE node (
  id ${id},
  region VARCHAR(2) NOT NULL,
  version VARCHAR(40) NOT NULL,
  heartbeat_at BIGINT NOT NULL,
  cache_lag BIGINT NOT NULL
) ${by_id};

CREATE TABLE change_counter (
  id ${id},
  latest BIGINT NOT NULL
) ${by_id};
INSERT INTO change_counter (id, latest) VALUES (1, 0);

CREATE TABLE change_feed (
  id ${id},
  subjects MEDIUMTEXT NOT NULL
) ${by_id};

CREATE TABLE tally (
  name VARCHAR(40) NOT NULL,
  subject VARCHAR(100) NOT NULL,
  period BIGINT NOT NULL,
  shard INT NOT NULL,
  amount BIGINT NOT NULL,
  PRIMARY KEY (name, subject, period, shard)
) ${by_key};

CREATE TABLE account (
  id ${id},
  name VARCHAR(64) NOT NULL,
  role VARCHAR(16) NOT NULL,
  password_hash VARCHAR(200),
  -- Left here by "shortener reset-password", until a node applies it on record.
  reset_hash VARCHAR(200),
  disabled BOOLEAN NOT NULL,
  session_epoch INT NOT NULL
) ${by_id};
CREATE UNIQUE INDEX account_name ON account (name);

CREATE TABLE api_key (
  id ${id},
  account_id BIGINT NOT NULL,
  name VARCHAR(64) NOT NULL,
  hash VARCHAR(64) NOT NULL,
  from_settings BOOLEAN NOT NULL,
  last_used_at BIGINT,
  revoked_at BIGINT
) ${by_id};
CREATE UNIQUE INDEX api_key_hash ON api_key (hash);
CREATE INDEX api_key_account ON api_key (account_id);

-- Row 1 is the default domain. Its name follows BASE_URL.
CREATE TABLE domain (
  id ${id},
  name VARCHAR(260) NOT NULL,
  home_url TEXT,
  not_found_url TEXT,
  disabled BOOLEAN NOT NULL
) ${by_id};
INSERT INTO domain (id, name, disabled) VALUES (1, '', FALSE);

CREATE TABLE blocked_host (
  id ${id},
  host VARCHAR(253) NOT NULL,
  reason VARCHAR(500),
  blocked_by VARCHAR(64) NOT NULL,
  blocked_at BIGINT NOT NULL,
  lifted_at BIGINT
) ${by_id};
CREATE INDEX blocked_host_name ON blocked_host (host);

CREATE TABLE region (
  name VARCHAR(2) NOT NULL PRIMARY KEY,
  strategy VARCHAR(16) NOT NULL,
  pool_target INT NOT NULL,
  pool_threshold INT NOT NULL,
  sparseness INT NOT NULL,
  min_code_length INT NOT NULL,
  -- The counter of the range strategy, and the key that orders its codes and the pool's.
  next_number BIGINT NOT NULL DEFAULT 0,
  range_key VARCHAR(32) NOT NULL
) ${by_key};

CREATE TABLE pool_sample (
  region VARCHAR(2) NOT NULL,
  taken_at BIGINT NOT NULL,
  size INT NOT NULL,
  claimed BIGINT NOT NULL,
  PRIMARY KEY (region, taken_at)
) ${by_key};

CREATE TABLE code_registry (
  code VARCHAR(100) NOT NULL,
  domain_id BIGINT NOT NULL,
  link_id BIGINT NOT NULL,
  hold VARCHAR(8) NOT NULL,
  seq INT NOT NULL,
  PRIMARY KEY (code, domain_id)
) ${by_key};

-- Released codes that wait for the nanny to put them back into their region's pool.
CREATE TABLE released_code (
  region VARCHAR(2) NOT NULL,
  link_id BIGINT NOT NULL,
  domain_id BIGINT NOT NULL,
  code VARCHAR(100) NOT NULL,
  PRIMARY KEY (region, link_id)
) ${by_key};

CREATE TABLE link (
  id ${id},
  domain_id BIGINT NOT NULL,
  code VARCHAR(100) NOT NULL,
  origin VARCHAR(10) NOT NULL,
  region VARCHAR(2) NOT NULL,
  owner_id BIGINT,
  url TEXT,
  url_hash BIGINT NOT NULL,
  title VARCHAR(300),
  tags TEXT,
  reassigned BOOLEAN NOT NULL DEFAULT FALSE,
  state VARCHAR(8) NOT NULL,
  since BIGINT NOT NULL,
  exempt BOOLEAN NOT NULL DEFAULT FALSE,
  pinned BOOLEAN NOT NULL DEFAULT FALSE,
  disabled BOOLEAN NOT NULL DEFAULT FALSE,
  blocked BOOLEAN NOT NULL DEFAULT FALSE,
  starts_at BIGINT,
  expires_at BIGINT,
  max_visits INT,
  password_hash VARCHAR(200),
  password_set_at BIGINT,
  forward_query BOOLEAN NOT NULL DEFAULT FALSE,
  created_at BIGINT NOT NULL,
  run_id BIGINT,
  deleted_at BIGINT,
  deleted_by VARCHAR(64),
  delete_reason VARCHAR(500),
  stopped_at BIGINT,
  visits BIGINT NOT NULL DEFAULT 0,
  bot_visits BIGINT NOT NULL DEFAULT 0,
  imported_visits BIGINT NOT NULL DEFAULT 0,
  imported_bot_visits BIGINT NOT NULL DEFAULT 0,
  last_visit_at BIGINT,
  asks BIGINT NOT NULL DEFAULT 0,
  last_ask_at BIGINT
) ${by_id};
CREATE INDEX link_due ON link (state, exempt, since);
CREATE INDEX link_state ON link (state, deleted_at);
CREATE INDEX link_owner ON link (owner_id);
CREATE INDEX link_url ON link (url_hash);

-- The id is the link's. A link with no owner has 0.
CREATE TABLE link_tag (
  tag VARCHAR(100) NOT NULL,
  id BIGINT NOT NULL,
  tag_owner BIGINT NOT NULL,
  PRIMARY KEY (tag, id)
) ${by_key};
CREATE INDEX link_tag_owner ON link_tag (tag_owner, tag, id);

-- Some single visits to one link, in the format of VisitLines.
CREATE TABLE visit (
  id ${id},
  link_id BIGINT NOT NULL,
  first_at BIGINT NOT NULL,
  visits MEDIUMTEXT NOT NULL
) ${by_id};
CREATE INDEX visit_link ON visit (link_id);

-- A link's visits in a quarter of an hour, and the scopes whose rollups have them too.
CREATE TABLE link_rollup (
  link_id BIGINT NOT NULL,
  quarter BIGINT NOT NULL,
  people BIGINT NOT NULL,
  bots BIGINT NOT NULL,
  detail TEXT NOT NULL,
  scopes TEXT NOT NULL,
  PRIMARY KEY (link_id, quarter)
) ${by_key};

CREATE TABLE scope_rollup (
  scope VARCHAR(60) NOT NULL,
  quarter BIGINT NOT NULL,
  people BIGINT NOT NULL,
  bots BIGINT NOT NULL,
  detail TEXT NOT NULL,
  PRIMARY KEY (scope, quarter)
) ${by_key};

-- Links whose rollups, from this quarter on, still have to follow them into other scopes.
CREATE TABLE refiling (
  id ${id},
  quarter BIGINT NOT NULL
) ${by_id};

CREATE TABLE report (
  id ${id},
  link_id BIGINT NOT NULL,
  reason VARCHAR(500),
  closed BOOLEAN NOT NULL,
  closed_by VARCHAR(64),
  closed_at BIGINT
) ${by_id};
CREATE INDEX report_closed ON report (closed);
CREATE INDEX report_link ON report (link_id);

CREATE TABLE idempotency (
  key_hash VARCHAR(64) NOT NULL PRIMARY KEY,
  fingerprint VARCHAR(64) NOT NULL,
  used_at BIGINT NOT NULL,
  results MEDIUMTEXT NOT NULL
) ${by_key};
CREATE INDEX idempotency_used ON idempotency (used_at);

CREATE TABLE audit_event (
  id ${id},
  happened_at BIGINT NOT NULL,
  type VARCHAR(24) NOT NULL,
  actor VARCHAR(64) NOT NULL,
  key_name VARCHAR(64),
  run_id BIGINT,
  reason VARCHAR(500),
  subject VARCHAR(260),
  code VARCHAR(100),
  domain_id BIGINT,
  seq INT,
  link_id BIGINT,
  before_json TEXT,
  after_json TEXT
) ${by_id};
-- This finds a link's events too, since a link keeps its code for good.
CREATE UNIQUE INDEX event_code ON audit_event (code, domain_id, seq);
CREATE INDEX event_type ON audit_event (type);
CREATE INDEX event_actor ON audit_event (actor);
CREATE INDEX event_run ON audit_event (run_id);

CREATE TABLE reclaim_policy (
  id ${id},
  idle VARCHAR(48) NOT NULL,
  grace VARCHAR(48) NOT NULL,
  quarantine VARCHAR(48) NOT NULL,
  paused BOOLEAN NOT NULL,
  -- Set by "shortener after-restore", until a node has put that on record.
  restored BOOLEAN NOT NULL DEFAULT FALSE
) ${by_id};
INSERT INTO reclaim_policy (id, idle, grace, quarantine, paused) VALUES (1, 'P3M', 'P1M', 'P6M', FALSE);

CREATE TABLE job_lease (
  name VARCHAR(40) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  expires_at BIGINT NOT NULL
) ${by_key};

CREATE TABLE job_run (
  id ${id},
  job VARCHAR(16) NOT NULL,
  status VARCHAR(10) NOT NULL,
  started_by VARCHAR(64) NOT NULL,
  started_at BIGINT NOT NULL,
  ended_at BIGINT,
  dry_run BOOLEAN NOT NULL,
  stop_requested BOOLEAN NOT NULL,
  step VARCHAR(40),
  undo_of BIGINT,
  parameters TEXT NOT NULL,
  counts TEXT NOT NULL
) ${by_id};
CREATE INDEX run_job ON job_run (job);
CREATE INDEX run_status ON job_run (status);

CREATE TABLE job_problem (
  run_id BIGINT NOT NULL,
  position INT NOT NULL,
  detail TEXT NOT NULL,
  line BIGINT,
  PRIMARY KEY (run_id, position)
) ${by_key};

-- An import's header, sample rows and rejected rows. The hash is of the row's target.
CREATE TABLE import_row (
  run_id BIGINT NOT NULL,
  line BIGINT NOT NULL,
  kind VARCHAR(6) NOT NULL,
  url_hash BIGINT NOT NULL,
  content MEDIUMTEXT NOT NULL,
  PRIMARY KEY (run_id, line, kind)
) ${by_key};
CREATE INDEX import_row_url ON import_row (url_hash);
