/* What a class misunderstands: the students whose latest submission fails, grouped by how. */
#pragma once

#include "service/store/cohort.h"

/* Of {"summary", "verdict", "case", "count", "students", "example"}, largest first. */
json_t *cohort_mistakes(Db *db, const Cohort *cohort);
