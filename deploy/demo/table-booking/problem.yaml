problem_format_version: 2025-09
name: Booking a table
uuid: 2d5a1303-95c1-5a2f-8024-1c16f58ec117
limits:
  time_limit: 0.1
  memory: 64
  output: 1
