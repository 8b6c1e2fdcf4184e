problem_format_version: 2025-09
name: Throw until a double
uuid: af66c971-fa38-5066-8a22-648da83379ed
limits:
  time_limit: 0.1
  memory: 64
  output: 1
