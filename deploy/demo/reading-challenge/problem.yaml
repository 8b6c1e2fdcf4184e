problem_format_version: 2025-09
name: Reading challenge (15 marks)
uuid: 8c10a742-4124-5b0e-966e-9ed3dd76dff9
limits:
  time_limit: 0.1
  memory: 64
  output: 1
