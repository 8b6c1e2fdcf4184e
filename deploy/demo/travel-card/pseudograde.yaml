main: ignore
checker:
  mode: lines
postlude: |
  DECLARE AdultCard, YoungCard, Chosen : TravelCard
  DECLARE Cents, ActionCount, Action : INTEGER
  DECLARE Holder, Kind : CHAR
  INPUT Cents
  AdultCard ← NEW TravelCard(Cents)
  INPUT Cents
  YoungCard ← NEW StudentCard(Cents)
  INPUT ActionCount
  FOR Action ← 1 TO ActionCount
      INPUT Holder
      INPUT Kind
      INPUT Cents
      IF Holder = 'A' THEN
          Chosen ← AdultCard
      ELSE
          Chosen ← YoungCard
      ENDIF
      IF Kind = 'T' THEN
          CALL Chosen.TopUp(Cents)
          OUTPUT "topped up, balance ", Chosen.GetBalance()
      ELSE
          IF Chosen.Pay(Cents) THEN
              OUTPUT "paid, balance ", Chosen.GetBalance()
          ELSE
              OUTPUT "refused, balance ", Chosen.GetBalance()
          ENDIF
      ENDIF
  NEXT Action
