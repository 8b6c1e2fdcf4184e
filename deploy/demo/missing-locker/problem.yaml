problem_format_version: 2025-09
name: The missing locker
uuid: 4acb65eb-b2fa-5645-8e4c-f6656007729b
limits:
  time_limit: 0.1
  memory: 64
  output: 1
