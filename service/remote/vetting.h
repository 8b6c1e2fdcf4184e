/* Checking a grading that came from another machine, before it is stored. */
#pragma once

#include "service/grader/job.h"

/* Takes the verdict and the scores from the JSON itself, and leaves `result->json` alone. */
Error vet_grading(Text json, double max_score, JobResult *result, Refusal *why);
