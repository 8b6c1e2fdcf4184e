problem_format_version: 2025-09
name: Library fines
uuid: a5862a4a-0632-59bf-a229-75f55be68479
limits:
  time_limit: 0.1
  memory: 64
  output: 1
