/* The only way by which a grading, a run or a check may reach a student.
 *
 * It works on the compact JSON that a grader gives, since building and printing a tree for it would
 * be a third of all that the server spends on a submission. */
#pragma once

#include "service/base/buffer.h"

/* Appends an object with only the members that are known to be safe. ERR_INTERNAL if `result` is
 * not a compact JSON object. */
Error append_student_view(Buffer *out, Text result);
