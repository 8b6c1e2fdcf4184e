starter: |
  FUNCTION DigitalRoot(Number : INTEGER) RETURNS INTEGER
      RETURN 0
  ENDFUNCTION
main: ignore
checker:
  mode: lines
rules:
  require: [recursion]
  forbid: [FOR, WHILE, REPEAT]
postlude: |
  DECLARE TestCount, Test, Given : INTEGER
  INPUT TestCount
  FOR Test ← 1 TO TestCount
      INPUT Given
      OUTPUT DigitalRoot(Given)
  NEXT Test
