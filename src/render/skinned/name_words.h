// Finds words in the names that modelling programs give, such as `Armature|walkBack.001`.
#pragma once

// Where a name has the whole word, in any letter case; or null. The word is in small letters, and a
// space in it stands for any separator or none.
const char *name_words_find(const char *name, const char *word);

// How many more letters and digits the name has than the word, but for a prefix: 0 for
// `Armature|Walk`, and 4 for `WalkBack`. It is -1 if it lacks the word.
int name_words_beside(const char *name, const char *word);
