/* The situations that an input is in, such as "the highest Mark comes last". Students' programs are
 * not built like the solution, so they have bugs that no mutant of it has. Most of those show only
 * in some such situation, which is why a careful teacher writes a case for each. */
#pragma once

#include "service/grader/search/state.h"

/* Sets the sample's `situations`. A long input has none for its variables. */
void note_situations(const Search *s, Sample *sample);

/* `met` has an item for each variable and each test, as a sample's `situations` has. */
Situations *situations_of_cases(const Search *s);
void add_situations(const Search *s, Situations *met, const Sample *sample);
size_t count_new_situations(const Search *s, const Situations *met, const Sample *sample);
Untried describe_new_situations(const Search *s, const Situations *met, const Sample *sample);
