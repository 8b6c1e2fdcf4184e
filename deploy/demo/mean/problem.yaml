problem_format_version: 2025-09
name: Mean of N marks
uuid: 3b135c6f-3c1d-5840-9c5b-d0d0d154c9be
limits:
  time_limit: 0.1
  memory: 64
  output: 1
