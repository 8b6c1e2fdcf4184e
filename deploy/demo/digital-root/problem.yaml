problem_format_version: 2025-09
name: Digital root, by recursion
uuid: 4454e25c-b867-5419-ba98-fb4cf1c24c34
limits:
  time_limit: 0.1
  memory: 64
  output: 1
