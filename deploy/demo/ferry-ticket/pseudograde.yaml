checker:
  mode: lines
  ignore_case: true
