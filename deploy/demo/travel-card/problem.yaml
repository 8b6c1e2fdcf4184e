problem_format_version: 2025-09
name: Travel cards
uuid: 81ff9891-7050-54ab-b472-d5fd10947051
limits:
  time_limit: 0.1
  memory: 64
  output: 1
