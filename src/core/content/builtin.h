/* The files of data/, which the build turns into C with src/scripts/embed.sh. */
#ifndef SW_CONTENT_BUILTIN_H
#define SW_CONTENT_BUILTIN_H

#include "softwind/records.h"

/* The lists end with a NULL name. */
extern const sw_source sw_builtin_data[];
extern const sw_source sw_builtin_levels[];
extern const sw_source sw_builtin_etudes[];

/* The checksum of the library's own sources, which the build works out too. */
extern const uint64_t sw_builtin_stamp;

#endif
