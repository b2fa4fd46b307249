# Example rules for Prometheus. Scrape each node's /metrics as the job "shortener", with an operator's key as the bearer token.
groups:
  - name: shortener
    rules:
      - alert: ShortenerNodeDown
        expr: up{job="shortener"} == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: ShortenerDatabaseAway
        expr: shortener_cache_lag_seconds > 30
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} cannot reach the database. Cached links redirect for an hour; all else gets 503."

      - alert: ShortenerVisitsDropped
        expr: increase(shortener_visits_dropped_total[10m]) > 0
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} is losing visits. The database is too slow, or away."

      - alert: ShortenerVisitDetailShed
        expr: rate(shortener_visit_details_shed_total[10m]) > 0.01 * rate(shortener_redirects_total[10m])
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} counts more than one visit in a hundred without its detail."

      - alert: ShortenerPoolRanEmpty
        expr: increase(shortener_pool_fallbacks_total[15m]) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "The pool of {{ $labels.region }} keeps running empty. No link fails; raise its threshold and target."

      - alert: ShortenerManyUnknownCodes
        expr: rate(shortener_not_found_total[10m]) > 10
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is asked for many codes that do not exist. Somebody is guessing, or links are missing."
