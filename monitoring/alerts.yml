groups:
  - name: methylstream
    rules:
      - alert: MethylstreamDeadLetters
        expr: sum by (stage) (increase(methylstream_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.stage }} has dead-lettered records; `methylstream dead-letters` lists them"
      # A transactional producer leaves a lag of one marker on each partition.
      - alert: MethylstreamStalled
        expr: >
          sum by (stage) (methylstream_lag_records{stage!="gateway"}) > 20
          unless sum by (stage) (rate(methylstream_stage_seconds_count[5m])) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.stage }} has work waiting and is doing none"
      - alert: MethylstreamFallingBehind
        expr: max by (topic) (deriv(methylstream_lag_records[15m])) > 0 and max by (topic) (methylstream_lag_records) > 10000
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The backlog on {{ $labels.topic }} keeps growing; add replicas before retention reaches it"
      - alert: MethylstreamStageMissing
        expr: >
          absent(methylstream_lag_records{stage="gateway"}) or absent(methylstream_lag_records{stage="encoder"})
          or absent(methylstream_lag_records{stage="basemodel"}) or absent(methylstream_lag_records{stage="meta"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "No replica of {{ $labels.stage }} is running"
      - alert: MethylstreamKafkaUnusable
        expr: methylstream_kafka_ready == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot use Kafka; /q/health says why"
      - alert: MethylstreamModelRefused
        expr: methylstream_models_refused > 0 or methylstream_models == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has a damaged model file, or no model; its log names the file"
      - alert: MethylstreamRequestsRefused
        expr: >
          sum(rate(methylstream_requests_seconds_count{status=~"429|5.."}[5m]))
          / sum(rate(methylstream_requests_seconds_count[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 5% of requests are refused for load, or fail
      - alert: MethylstreamSpoolNearlyFull
        expr: methylstream_spool_used_bytes / methylstream_spool_limit_bytes > 0.8
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is about to refuse uploads"
