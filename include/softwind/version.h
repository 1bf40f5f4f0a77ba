/* The release. The Makefile reads it from here. */
#ifndef SOFTWIND_VERSION_H
#define SOFTWIND_VERSION_H

#define SW_VERSION "0.2.0"

#endif
