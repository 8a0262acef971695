# For "promtool test rules": a healthy server fires no alert, and one with every trouble fires them all.
rule_files: [../../../../config/prometheus-alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="holdfast"}', values: 1x300}
      - {series: 'holdfast_disk_full', values: 0x300}
      - {series: 'holdfast_disk_free_bytes', values: 900000-10x300}
      - {series: 'holdfast_used_bytes', values: 70x300}
      - {series: 'holdfast_capacity_bytes', values: 100x300}
      - {series: 'holdfast_results_total{result="CAPACITY"}', values: 3x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="0.05"}', values: 0+100x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="0.1"}', values: 0+100x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="+Inf"}', values: 0+100x300}
      - {series: 'holdfast_journal_busy_seconds_total', values: 0+1x300}
      - {series: 'holdfast_journal_commits_total', values: 0+100x300}
      - {series: 'holdfast_webhook_pending_seconds', values: 5x300}
      - {series: 'holdfast_check_differing_skus{check="full"}', values: 0x300}
      - {series: 'holdfast_check_failed{check="full"}', values: 0x300}
      - {series: 'holdfast_store_halted', values: 0x300}
      - {series: 'holdfast_halted_skus', values: 0x300}
      - {series: 'holdfast_open_cases', values: 0x300}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5h
        exp_samples: []
  - interval: 1m
    input_series:
      - {series: 'up{job="holdfast"}', values: 0x300}
      - {series: 'holdfast_disk_full', values: 1x300}
      - {series: 'holdfast_disk_free_bytes', values: 900000-1000x300}
      - {series: 'holdfast_used_bytes', values: 90x300}
      - {series: 'holdfast_capacity_bytes', values: 100x300}
      - {series: 'holdfast_results_total{result="CAPACITY"}', values: 0+1x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="0.05"}', values: 0+90x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="0.1"}', values: 0+100x300}
      - {series: 'holdfast_write_duration_seconds_bucket{le="+Inf"}', values: 0+100x300}
      - {series: 'holdfast_journal_busy_seconds_total', values: 0+3x300}
      - {series: 'holdfast_journal_commits_total', values: 0+100x300}
      - {series: 'holdfast_webhook_pending_seconds', values: 900x300}
      - {series: 'holdfast_check_differing_skus{check="full"}', values: 2x300}
      - {series: 'holdfast_check_failed{check="full"}', values: 1x300}
      - {series: 'holdfast_store_halted', values: 1x300}
      - {series: 'holdfast_halted_skus', values: 1x300}
      - {series: 'holdfast_open_cases', values: 1x300}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5h
        exp_samples:
          - {labels: '{alertname="HoldfastDown"}', value: 1}
          - {labels: '{alertname="HoldfastRefusingWrites"}', value: 1}
          - {labels: '{alertname="HoldfastDiskFilling"}', value: 1}
          - {labels: '{alertname="HoldfastNearCapacity"}', value: 1}
          - {labels: '{alertname="HoldfastFailingCommands"}', value: 1}
          - {labels: '{alertname="HoldfastSlowWrites"}', value: 1}
          - {labels: '{alertname="HoldfastSlowDisk"}', value: 1}
          - {labels: '{alertname="HoldfastWebhookStuck"}', value: 1}
          - {labels: '{alertname="HoldfastBooksDiffer"}', value: 1}
          - {labels: '{alertname="HoldfastCheckFailed"}', value: 1}
          - {labels: '{alertname="HoldfastStoreHalted"}', value: 1}
          - {labels: '{alertname="HoldfastSkusHalted"}', value: 1}
          - {labels: '{alertname="HoldfastCasesOpen"}', value: 1}
