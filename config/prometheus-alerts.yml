# Example alert rules for Prometheus, for a scrape job named holdfast. docs/monitoring.md describes the metrics.
groups:
  - name: holdfast-server
    rules:
      - alert: HoldfastDown
        expr: up{job="holdfast"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The server does not answer, is still recovering, or no longer accepts the scraper's token.
      - alert: HoldfastRefusingWrites
        expr: holdfast_disk_full == 1
        labels: {severity: critical}
        annotations:
          summary: The disk is full, and writes are refused. Make room, or archive old segments.
      - alert: HoldfastDiskFilling
        expr: predict_linear(holdfast_disk_free_bytes[1h], 24 * 3600) < 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: At this rate the disk is full within a day. Archive old segments.
      - alert: HoldfastNearCapacity
        expr: holdfast_used_bytes / holdfast_capacity_bytes > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: New orders are refused from 15/16 of the capacity. Give the server more memory.
      - alert: HoldfastFailingCommands
        expr: increase(holdfast_results_total{result=~"CAPACITY|DISK_FULL|OUTCOME_UNKNOWN"}[5m]) > 0
        labels: {severity: critical}
        annotations:
          summary: Commands are answered with {{ $labels.result }}.
      - alert: HoldfastSlowWrites
        expr: histogram_quantile(0.99, sum by (job, instance, le) (rate(holdfast_write_duration_seconds_bucket[5m]))) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One write in a hundred takes over 50 ms.
      - alert: HoldfastSlowDisk
        expr: rate(holdfast_journal_busy_seconds_total[5m]) / rate(holdfast_journal_commits_total[5m]) > 0.02
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A write to the journal takes over 20 ms on average, and every reply waits for one.
      - alert: HoldfastWebhookStuck
        expr: holdfast_webhook_pending_seconds > 600
        labels: {severity: warning}
        annotations:
          summary: A webhook has failed for ten minutes. list-webhooks says why.
  - name: holdfast-stock
    rules:
      - alert: HoldfastBooksDiffer
        expr: holdfast_check_differing_skus > 0
        labels: {severity: critical}
        annotations:
          summary: The {{ $labels.check }} check found wrong balances. get-check shows them, and rebuild mends them.
      - alert: HoldfastCheckFailed
        expr: holdfast_check_failed == 1
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.check }} check could not be completed. get-check says why.
      - alert: HoldfastStoreHalted
        expr: holdfast_store_halted == 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The whole store is halted, and sells nothing.
      - alert: HoldfastSkusHalted
        expr: holdfast_halted_skus > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Some SKUs are halted. list-halts says why.
      - alert: HoldfastCasesOpen
        expr: holdfast_open_cases > 0
        for: 4h
        labels: {severity: warning}
        annotations:
          summary: Cases have been open for four hours. list-cases shows them.
