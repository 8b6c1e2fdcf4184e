checker:
  mode: tokens
  ignore_case: true
rules:
  require: [[WHILE, REPEAT]]
