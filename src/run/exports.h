/* exports.h - turns away, with advice, an export that is given where scripts or scenes belong. */
#ifndef LSLSIM_RUN_EXPORTS_H
#define LSLSIM_RUN_EXPORTS_H

#include "platform/files.h"

/* NULL, unless the path is something that `lslsim import` reads; then a new string. */
char *export_advice(const Files *files, const char *path);

#endif
