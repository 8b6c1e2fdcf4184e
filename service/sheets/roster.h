/* Class lists, as Moodle, Canvas, Google Classroom and spreadsheets save them. */
#pragma once

#include "service/base/buffer.h"

/* Gives {"id_column", "skipped", "items"}: the heading of the column that the ids came from; a
 * {"line", "reason"} for each row that holds no student; and the students, as
 * store_replace_roster() takes them. `id_column` may name that column, or be NULL. A refusal names
 * the line. */
Error roster_read(Text file, const char *id_column, json_t **outcome, Refusal *why);
