/* What rules are called: the names of well-known ones, and of the families that we cannot run. */
#ifndef NAMES_H
#define NAMES_H

/* Both take a spelling in lower case, and return NULL if it is no such thing. */

/* The births and survivals of a rule such as highlife: "b36/s23". */
const char *named_rule(const char *spelling);

/* For a spelling that could not be read: a phrase such as "a Generations rule", for the message. */
const char *unsupported_family(const char *spelling);

#endif
