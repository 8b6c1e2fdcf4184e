checker:
  mode: values
  tolerance: {absolute: 0.005}
cases:
  # No right program has a reason to print these, but one that prints every number does.
  sample/two: {must_not_contain: ["37.5"]}
  secret/all-zero: {must_not_contain: ["62.25"]}
  secret/fraction: {must_not_contain: ["62.25"]}
  secret/one: {must_not_contain: ["62.25"]}
  secret/thirds: {must_not_contain: ["62.25"]}
