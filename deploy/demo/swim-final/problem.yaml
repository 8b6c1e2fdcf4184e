problem_format_version: 2025-09
name: Who swims in the final?
uuid: 7980bd35-aeaa-5582-b072-8ef9698cb950
limits:
  time_limit: 0.1
  memory: 64
  output: 1
allow_file_writing: true
