problem_format_version: 2025-09
name: Ferry ticket
uuid: f4bcf0b3-e211-5088-8a43-f4643c051b04
limits:
  time_limit: 0.1
  memory: 64
  output: 1
