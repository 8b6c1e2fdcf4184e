starter: |
  FUNCTION AmountOwed(Name : STRING) RETURNS INTEGER
      RETURN 0
  ENDFUNCTION
main: ignore
checker:
  mode: lines
prelude: |
  TYPE LoanRecord
      DECLARE Member : STRING
      DECLARE DaysLate : INTEGER
      DECLARE Paid : BOOLEAN
  ENDTYPE
  DECLARE Loans : ARRAY[1:100] OF LoanRecord
  DECLARE LoanCount : INTEGER

  PROCEDURE LoadLoanRecords()
      DECLARE Index : INTEGER
      INPUT LoanCount
      FOR Index ← 1 TO LoanCount
          INPUT Loans[Index].Member
          INPUT Loans[Index].DaysLate
          INPUT Loans[Index].Paid
      NEXT Index
  ENDPROCEDURE

  CALL LoadLoanRecords()
postlude: |
  DECLARE QueryCount, Query : INTEGER
  DECLARE Wanted : STRING
  INPUT QueryCount
  FOR Query ← 1 TO QueryCount
      INPUT Wanted
      OUTPUT Wanted, " owes ", AmountOwed(Wanted)
  NEXT Query
