/* One line of a script for `play`, read but not yet carried out. */
#ifndef SW_TOOL_REQUEST_H
#define SW_TOOL_REQUEST_H

#include "softwind/command.h"
#include "softwind/journey.h"
#include "tool/named_saves.h"

typedef enum sw_request_type {
    SW_REQUEST_COMMAND, /* command */
    SW_REQUEST_JOURNEY, /* goal */
    SW_REQUEST_PREVIEW, /* command */
    SW_REQUEST_LOOK,
    SW_REQUEST_LOOK_AT, /* at */
    SW_REQUEST_SAVE,    /* name */
    SW_REQUEST_LOAD,    /* name */
    SW_REQUEST_SKIP,
} sw_request_type;

/* Whatever the type does not use is zero. */
typedef struct sw_request {
    sw_request_type type;
    sw_command command;
    sw_goal goal;
    sw_point at;
    char name[SW_MAX_SAVE_NAME_SIZE + 1];
} sw_request;

bool sw_request_parse(const sw_content *content, const char *text, sw_request *request,
                      sw_errors *errors);

#endif
