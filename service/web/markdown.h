/* Statements, from Markdown to HTML that is safe to put in a page. */
#pragma once

#include "service/base/text.h"

/* CommonMark with tables. Raw HTML shows as text, and a link such as javascript: leads nowhere.
 * Gives a JSON string, or NULL if there is no memory. */
json_t *markdown_to_html(Text markdown);
